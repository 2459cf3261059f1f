//! How the game ended, on a card that leaves the spot in view.

use bevy::prelude::*;

use super::{
    AddScreen, Screen, WayOut, leave_game, naming::ask_player, overlay::card_clear_of, watch::watch,
};
use crate::{
    play::{CampaignLevel, Clock, Phase, RESULT_DELAY, Solo, Verdict, play_again, replay_so_far},
    profile::Settings,
    rules::{Body, Crash, Outcome, Progress, Score, Setup},
    text::{clock_time, grouped},
    window::{
        FrameSet,
        widgets::{Page, TextStyle, Ui, row},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        Page::refresh.run_if(condition_changed(is_due)).in_set(FrameSet::Review),
    );
    app.add_screen(Screen::Game, build.run_if(is_due.and_then(not(has_finished_level))));
}

pub(super) fn has_finished_level(
    levels: Query<&CampaignLevel, With<Solo>>,
    progress: Res<Progress>,
) -> bool {
    !levels.is_empty() && progress.outcome == Some(Outcome::Won)
}

/// The crash has the screen to itself until keys count again.
pub(super) fn is_due(clock: Res<Clock>, phase: Res<State<Phase>>) -> bool {
    *phase == Phase::Over && clock.since_end().is_some_and(|time| time >= RESULT_DELAY)
}

pub(super) fn watch_last_game(world: &mut World) {
    let replay = replay_so_far(world);
    watch(world, replay);
}

fn build(
    mut ui: Ui,
    snake: Single<(&Score, &Body, Option<&Crash>)>,
    progress: Res<Progress>,
    verdict: Single<Option<&Verdict>, With<Solo>>,
    way_out: WayOut,
    setup: Res<Setup>,
    settings: Res<Settings>,
) {
    let (score, body, crash) = *snake;
    ui.on_back(leave_game);
    card_clear_of(&mut ui, "Results", crash.map(|_| body.head_cell()), |ui| {
        let victory =
            if setup.level.goal.is_some() { "Goal reached!" } else { "You filled the board!" };
        let title = crash.map_or(victory.into(), |it| wording::crash(it.obstacle));
        ui.text(TextStyle::Title, title);
        let (score, length) = (grouped(**score), grouped(body.length() as u64));
        let time = clock_time(progress.time);
        ui.text(TextStyle::Body, format!("Score {score}  ·  Length {length}  ·  {time}"));

        if let Some(&Verdict { place: Some(place), is_new_best }) = *verdict {
            ui.group(row(10.0), |ui| {
                let words = match is_new_best {
                    true => "A new best!".into(),
                    false => format!("Number {place} on the table"),
                };
                ui.text_in(*ui.look.accent, TextStyle::Strong, words);
                if settings.name.0.is_empty() {
                    ui.button("Sign it with your name", ask_player);
                }
            });
        }
        ui.group(Node { padding: UiRect::vertical(px(2)), ..row(6.0) }, |ui| {
            ui.focus_next();
            ui.button("Play again", play_again);
            ui.button("Watch", watch_last_game);
            ui.button(way_out.label(), leave_game);
        });
    });
}
