//! The controls beside a replay, or beside the autopilot.

use std::sync::Arc;

use bevy::{
    input_focus::AutoFocus,
    prelude::*,
    ui_widgets::{
        Activate, ActivateOnPress, SliderRange, SliderStep, SliderValue, ValueChange, observe,
    },
};

use super::{routes::LeaveGame, share::Share, starting::Play};
use crate::{
    locale::{Phrase, phrase},
    play::{Autopiloted, Game, GamePlan, Phase, Playback, Watching, play_again},
    rules::{Crash, Outcome, Progress, Setup},
    window::{
        hud::Hud,
        layout::cover,
        screen::{Screen, ScreenSystems},
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(bindings::<Playback>).add_systems(OnEnter(Screen::Viewer), spawn_viewer);
    app.add_screen_update(
        Screen::Viewer,
        (show_place, show_state).run_if(resource_exists::<Playback>),
    );
    app.add_observer(toggle).add_observer(step);
}

/// Left and right on the seek bar move by this share of the game.
const JUMPS: u64 = 40;

#[derive(Component)]
struct SeekBar;

#[derive(Component, PartialEq)]
#[require(Words)]
enum Line {
    Place,
    Toggle,
    /// How it ended, once it has.
    Ending,
}

#[derive(Event, Clone)]
struct Toggle;

#[derive(Event, Clone)]
struct StepBy(i64);

fn spawn_viewer(mut commands: Commands, hud: Hud, game: Single<Option<&Watching>, With<Game>>) {
    let replay = game.map(|watching| Arc::clone(watching));
    let panel = Panel::spawn(&mut commands, Screen::Viewer, vec![Hint::choose(), Hint::back()]);
    let whose = match replay.as_ref().map(|replay| replay.player()) {
        None => phrase!("autopilot"),
        Some("") => phrase!("viewer-replay"),
        Some(name) => phrase!("viewer-replay-by", name = Phrase::verbatim(name)),
    };
    commands.entity(panel.root).insert((on_back(LeaveGame), Caption(whose.clone())));
    let seek_bar = commands.spawn(seek_bar()).id();
    // After the panel, and before the hints.
    commands.entity(panel.root).insert_child(1, seek_bar);

    commands.entity(panel.body).with_children(|panel| {
        panel.spawn(hud.heading()).with_child(text(TextStyle::Label, whose));
        hud.spawn_figures(panel);
        panel.spawn(column(4.0)).with_children(|controls| {
            controls.spawn((
                wrapping_row(4.0),
                children![
                    step_button('‹', phrase!("viewer-step-back"), -1),
                    (button_with((TextStyle::Strong, Line::Toggle), Toggle), AutoFocus),
                    step_button('›', phrase!("viewer-step-on"), 1),
                ],
            ));
            controls.spawn(stepper(phrase!("speed"), rate, |it, by| it.change_rate(by)));
            let mut others = controls.spawn(wrapping_row(4.0));
            others.with_children(|others| {
                match &replay {
                    Some(replay) => {
                        if GamePlan::can_race(replay) {
                            others.spawn(button(
                                phrase!("race"),
                                Play(Ok(GamePlan::race(replay.clone()))),
                            ));
                        }
                        others.spawn(button(phrase!("share"), Share::Game(replay.clone())));
                    }
                    None => {
                        let shows = |it: &Playback| it.shows_route;
                        let switch = switch(phrase!("viewer-path"), shows, |it, is_on| {
                            it.shows_route = is_on
                        });
                        others.spawn((
                            Node { width: percent(100), ..column(0.0) },
                            children![switch],
                        ));
                    }
                }
                others.spawn(button(phrase!("back"), LeaveGame));
            });
        });
        // Last, so that no button moves when it comes or goes.
        panel.spawn((TextStyle::Strong, Ink(Tone::Accent), Line::Ending));
    });
}

fn step_button(arrow: char, name: Phrase, by: i64) -> impl Bundle {
    (button(Phrase::verbatim(arrow), StepBy(by)), Caption(name), ActivateOnPress)
}

fn rate(playback: &Playback) -> Phrase {
    match playback.rate() {
        ..1.0 => phrase!("viewer-half-rate"),
        rate => phrase!("viewer-rate", rate = rate as u32),
    }
}

fn seek_bar() -> impl Bundle {
    let seek = |change: On<ValueChange<f32>>, mut playback: If<ResMut<Playback>>| {
        playback.seek(change.value.round() as u64)
    };
    let place = (WideOnly, children![(TextStyle::Small, TextLayout::no_wrap(), Line::Place)]);
    (
        (slider(), Caption(phrase!("viewer-seek"))),
        observe(|_: On<Activate>, mut commands: Commands| commands.trigger(Toggle)),
        Responsive(|layout, node| cover(node, layout.seek_bar)),
        children![(slider_track(), SeekBar, observe(seek)), place],
    )
}

fn show_place(
    mut commands: Commands,
    bar: Single<Entity, With<SeekBar>>,
    playback: Res<Playback>,
    progress: Res<Progress>,
) {
    let length = playback.length().max(1);
    (commands.entity(*bar))
        .insert_if_neq(SliderRange::new(0.0, length as f32))
        .insert_if_neq(SliderStep(length.div_ceil(JUMPS) as f32))
        .insert_if_neq(SliderValue(playback.destination(&progress) as f32));
}

fn show_state(
    mut commands: Commands,
    mut lines: Query<(&Line, &mut Words)>,
    game: Single<(Has<Autopiloted>, Option<&Watching>), With<Game>>,
    crashes: Query<&Crash>,
    (playback, phase): (Res<Playback>, Res<State<Phase>>),
    (progress, setup): (Res<Progress>, Res<Setup>),
) {
    let (steps, is_at_end) = (progress.steps, playback.is_at_end(&progress));
    let (is_autopiloted, replay) = *game;
    let ending = match (progress.outcome, crashes.iter().next(), is_autopiloted) {
        _ if !is_at_end => Phrase::EMPTY,
        (Some(_), ..) if let Some(round) = replay.filter(|_| setup.snake_count() > 1) => {
            wording::versus::round_result(&setup, &round.header.roster, &round.summary().winners())
        }
        (None, _, false) => phrase!("viewer-unfinished"),
        (_, Some(crash), _) => wording::crash(crash.obstacle).attribute("other"),
        (Some(Outcome::Lost), ..) => phrase!("viewer-lost"),
        (Some(Outcome::TimeUp), ..) => phrase!("match-time-up"),
        (Some(Outcome::Won), ..) if setup.level.objective().is_some() => {
            phrase!("viewer-goal", steps = steps)
        }
        (Some(Outcome::Won), _, true) => phrase!("viewer-autopilot-won", steps = steps),
        (Some(Outcome::Won), _, false) => phrase!("viewer-won", steps = steps),
        _ => phrase!("viewer-autopilot-gave-up"),
    };
    for (line, mut words) in &mut lines {
        let has_changed = words.set_if_neq(Words(match line {
            Line::Place if is_autopiloted => phrase!("viewer-step", step = steps),
            Line::Place => phrase!("part-of", part = steps, whole = playback.length()),
            Line::Toggle if matches!(**phase, Phase::Running | Phase::Countdown) => {
                phrase!("pause")
            }
            Line::Toggle if is_at_end => phrase!("viewer-again"),
            Line::Toggle => phrase!("viewer-play"),
            Line::Ending => ending.clone(),
        }));
        if has_changed && *line == Line::Ending && !ending.is_empty() {
            commands.trigger(Announce(ending.clone()));
        }
    }
}

fn toggle(
    _: On<Toggle>,
    mut commands: Commands,
    mut playback: If<ResMut<Playback>>,
    mut next: ResMut<NextState<Phase>>,
    is_autopiloted: Single<Has<Autopiloted>, With<Game>>,
    phase: Res<State<Phase>>,
    progress: Res<Progress>,
) {
    let is_running = *phase == Phase::Running;
    if playback.is_at_end(&progress) && *is_autopiloted {
        return commands.queue(play_again);
    }
    if !is_running && playback.is_at_end(&progress) {
        playback.seek(0);
    }
    next.set(if is_running { Phase::Paused } else { Phase::Running });
}

fn step(
    step: On<StepBy>,
    mut playback: If<ResMut<Playback>>,
    mut next: ResMut<NextState<Phase>>,
    progress: Res<Progress>,
) {
    let target = playback.destination(&progress).saturating_add_signed(step.0);
    playback.seek(target);
    next.set(Phase::Paused);
}
