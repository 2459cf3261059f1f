//! How the game ended, on a card that leaves the spot in view.

use bevy::prelude::*;

use super::{AddScreen, Screen, go_home, overlay::card_clear_of};
use crate::{
    play::{Clock, GamePlan, Phase, RESULT_DELAY},
    rules::{Body, Crash, Progress, Score},
    text::{clock_time, grouped},
    window::{
        FrameSet,
        widgets::{Page, Type, Ui, row},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_due = || in_state(Phase::Over).and_then(has_sunk_in);
    app.add_systems(
        Update,
        Page::refresh.run_if(condition_changed(is_due())).in_set(FrameSet::Review),
    );
    app.add_screen(Screen::Game, build.run_if(is_due()));
}

/// The crash has the screen to itself until keys count again.
fn has_sunk_in(clock: Res<Clock>) -> bool {
    clock.since_end().is_some_and(|time| time >= RESULT_DELAY)
}

fn build(mut ui: Ui, snake: Single<(&Score, &Body, Option<&Crash>)>, progress: Res<Progress>) {
    let (score, body, crash) = *snake;
    ui.on_back(go_home);
    card_clear_of(&mut ui, "Results", crash.map(|_| body.head_cell()), |ui| {
        ui.text(
            Type::Title,
            crash.map_or("You filled the board!".into(), |it| wording::crash(it.obstacle)),
        );
        let (score, length) = (grouped(**score), grouped(body.length() as u64));
        ui.text(
            Type::Body,
            format!("Score {score}  ·  Length {length}  ·  {}", clock_time(progress.time)),
        );
        ui.group(Node { padding: UiRect::vertical(px(4)), ..row(6.0) }, |ui| {
            ui.button("Play again", GamePlan::again);
            ui.button("Home", go_home);
        });
    });
}
