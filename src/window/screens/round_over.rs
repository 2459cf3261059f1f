//! Who won the round, and perhaps the match.

use bevy::prelude::*;

use super::{
    AddScreen, Screen, leave_game,
    overlay::card_clear_of,
    results::{is_due, watch_last_game},
};
use crate::{
    play::{Lineup, Match, play_again},
    profile::Settings,
    rules::{Crash, GameView, Outcome, Progress, Setup},
    window::{
        widgets::{TextStyle, Ui, row},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    let winner = |world: &World| GameView::new(world).winner();
    app.add_screen(Screen::Game, winner.pipe(build).run_if(is_due));
}

fn build(
    In(winner): In<Option<usize>>,
    mut ui: Ui,
    matches: Query<(&Match, &Lineup)>,
    setup: Res<Setup>,
    progress: Res<Progress>,
    settings: Res<Settings>,
    crashes: Query<&Crash>,
) {
    if setup.snake_count() > 1 {
        ui.on_back(leave_game);
    }
    let Ok((contest, lineup)) = matches.single() else {
        return;
    };
    let keyboard = ui.keyboard.clone();
    let name = |seat: usize| wording::contender(lineup[seat], &settings, &keyboard);

    card_clear_of(&mut ui, "Round over", crashes.iter().last().map(|crash| crash.cell), |ui| {
        let (title, onward) = match (contest.champion(), winner) {
            (Some(seat), _) => (format!("Match to {}!", name(seat)), "Rematch"),
            (None, Some(seat)) => (format!("Round to {}", name(seat)), "Next round"),
            (None, None) => ("A draw".into(), "Next round"),
        };
        ui.text(TextStyle::Title, title);
        let wins: Vec<String> = contest.wins.iter().map(u32::to_string).collect();
        let cause = if progress.outcome == Some(Outcome::TimeUp) { "Time is up. " } else { "" };
        ui.text(
            TextStyle::Body,
            format!("{cause}{}, first to {}", wins.join(" – "), contest.wins_needed),
        );
        ui.group(Node { padding: UiRect::vertical(px(2)), ..row(6.0) }, |ui| {
            ui.button(onward, play_again);
            // Watching would end the match. Earlier rounds are among the last games.
            if contest.champion().is_some() {
                ui.button("Watch", watch_last_game);
            }
            ui.button("Home", leave_game);
        });
    });
}
