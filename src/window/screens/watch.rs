//! The controls under a game that is watched.

use std::sync::Arc;

use bevy::{prelude::*, window::PrimaryWindow};

use super::{AddScreen, BackStack, Screen, leave_game, play, show};
use crate::{
    play::{Autopiloted, Game, GamePlan, Phase, Playback, Watching, play_again},
    replay::Replay,
    rules::Progress,
    text::grouped,
    window::{
        FrameSet,
        widgets::{ActsOnPress, TextStyle, Ui, column, row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Game, build.run_if(resource_exists::<Playback>));
    let systems = (scrub, show_place).chain().run_if(resource_exists::<Playback>);
    app.init_resource::<Scrubbing>().add_systems(Update, systems.in_set(FrameSet::Show));
}

/// Left and right on the seek bar move by this share of the game.
const JUMPS: u64 = 40;

#[derive(Component)]
struct Track;

#[derive(Component)]
struct Played;

#[derive(Component)]
struct StepCount;

/// The mouse button went down on the seek bar, and is still down.
#[derive(Resource, Default)]
struct Scrubbing(bool);

/// Shows a checked replay. Back leads to the list that it came from.
pub(super) fn watch(world: &mut World, replay: Arc<Replay>) {
    world.resource_mut::<BackStack>().0.retain(|(screen, _)| {
        matches!(
            screen,
            Screen::Home | Screen::Scores | Screen::Campaign | Screen::Levels | Screen::Editor
        )
    });
    GamePlan::watch(replay).begin(world);
    show(world, Screen::Game, None);
}

fn build(
    mut ui: Ui,
    playback: Res<Playback>,
    phase: Res<State<Phase>>,
    progress: Res<Progress>,
    game: Single<(Option<&Watching>, Has<Autopiloted>), With<Game>>,
) {
    let (watching, is_autopiloted) = *game;
    let toggle_label = match **phase {
        Phase::Running | Phase::Countdown => "Pause",
        _ if progress.steps >= playback.length() => "Again",
        _ => "Play",
    };
    ui.on_back(leave_game);
    ui.root("Transport", ui.layout.footer, column(4.0), |ui| {
        match is_autopiloted {
            true => step_count(ui),
            false => seek_bar(ui, playback.length()),
        };
        ui.group(row(4.0), |ui| {
            ui.focus_next();
            ui.button(toggle_label, toggle).entry::<Node>().and_modify(|mut it| it.width = px(68));
            ui.button("‹ Step", |world| step(world, -1)).insert(ActsOnPress);
            ui.button("Step ›", |world| step(world, 1)).insert(ActsOnPress);
            ui.spacer();
            ui.button("Slower", |world| world.resource_mut::<Playback>().change_rate(-1));
            ui.cell(
                42.0,
                JustifyContent::Center,
                TextStyle::Strong,
                format!("{}×", playback.rate()),
                (),
            );
            ui.button("Faster", |world| world.resource_mut::<Playback>().change_rate(1));
            ui.spacer();
            match watching {
                Some(replay) if replay.setup().snake_count() == 1 => {
                    let replay = Arc::clone(replay);
                    ui.button("Race it", move |world| play(world, GamePlan::race(replay.clone())));
                }
                _ if is_autopiloted => {
                    let label = if playback.shows_route { "Hide path" } else { "Show path" };
                    ui.button(label, |world| world.resource_mut::<Playback>().shows_route ^= true);
                }
                _ => {}
            }
            ui.button("Back", leave_game);
        });
    });
}

fn step_count(ui: &mut Ui) {
    ui.group(Node { height: px(24), ..row(0.0) }, |ui| {
        ui.cell(300.0, JustifyContent::Start, TextStyle::Note, "", StepCount)
    });
}

fn seek_bar(ui: &mut Ui, length: u64) {
    let node = Node { height: px(24), padding: UiRect::horizontal(px(10)), ..row(10.0) };
    ui.control("Seek", node, toggle, |ui| {
        let reach = Node {
            flex_grow: 1.0,
            height: percent(100),
            justify_content: JustifyContent::Center,
            ..column(0.0)
        };
        let mut track = ui.group((reach, Track), |ui| {
            let ground = BackgroundColor(*ui.look.wall);
            ui.meter(*ui.look.text, 0.0, Played).insert(ground);
        });
        track.observe(|mut click: On<Pointer<Click>>| click.propagate(false));
        track.observe(|_: On<Pointer<Press>>, mut scrubbing: ResMut<Scrubbing>| scrubbing.0 = true);
        let width = 40.0 + 15.0 * grouped(length).len() as f32;
        ui.cell(width, JustifyContent::End, TextStyle::Small, "", StepCount);
    });
    ui.adjust(|world, by| {
        let jump = world.resource::<Playback>().length().div_ceil(JUMPS) as i64;
        seek_by(world, jump * i64::from(by));
    });
}

fn toggle(world: &mut World) {
    let is_running = *world.resource::<State<Phase>>() == Phase::Running;
    if world.resource::<Playback>().is_at_end(world.resource())
        && Game::find(world).is_some_and(|game| game.contains::<Autopiloted>())
    {
        return play_again(world);
    }
    let steps = world.resource::<Progress>().steps;
    let mut playback = world.resource_mut::<Playback>();
    if !is_running && steps >= playback.length() {
        playback.seek(0);
    }
    world.resource_mut::<NextState<Phase>>().set(if is_running {
        Phase::Paused
    } else {
        Phase::Running
    });
}

fn step(world: &mut World, by: i64) {
    seek_by(world, by);
    world.resource_mut::<NextState<Phase>>().set(Phase::Paused);
}

fn seek_by(world: &mut World, steps: i64) {
    let progress = world.resource::<Progress>().clone();
    world.resource_mut::<Playback>().seek_by(steps, &progress);
}

fn scrub(
    mut scrubbing: ResMut<Scrubbing>,
    mut playback: ResMut<Playback>,
    track: Single<(&ComputedNode, &UiGlobalTransform), With<Track>>,
    window: Single<&Window, With<PrimaryWindow>>,
    buttons: Res<ButtonInput<MouseButton>>,
) {
    let (node, transform) = *track;
    if let Some(cursor) =
        window.physical_cursor_position().filter(|_| scrubbing.0 && node.size().x > 0.0)
    {
        let part = ((cursor.x - transform.translation.x) / node.size().x + 0.5).clamp(0.0, 1.0);
        let target = (f64::from(part) * playback.length() as f64).round() as u64;
        playback.seek(target);
    }
    scrubbing.0 &= buttons.pressed(MouseButton::Left);
}

fn show_place(
    played: Option<Single<&mut Node, With<Played>>>,
    mut count: Single<&mut Text, With<StepCount>>,
    playback: Res<Playback>,
    progress: Res<Progress>,
) {
    let Some(played) = played else {
        count.set_if_neq(Text(format!("Step {}", grouped(progress.steps))));
        return;
    };
    let width = percent(100.0 * progress.steps as f32 / playback.length().max(1) as f32);
    played.into_inner().map_unchanged(|bar| &mut bar.width).set_if_neq(width);
    count.set_if_neq(Text(format!(
        "{} of {}",
        grouped(progress.steps),
        grouped(playback.length())
    )));
}
