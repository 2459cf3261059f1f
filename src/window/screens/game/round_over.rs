//! Who won the round, and perhaps the match.

use bevy::prelude::*;

use super::actions::{Actions, PlayAgain};
use crate::{
    locale::{Phrase, phrase},
    rules::{GameView, Outcome, Setup},
    window::{hud::Hud, screen::GamePanel, widgets::*},
};

pub(super) fn plugin(app: &mut App) {
    let is_round = |setup: Res<Setup>| setup.snake_count() > 1;
    app.add_systems(OnEnter(GamePanel::Results), spawn_panel.run_if(is_round));
}

fn spawn_panel(mut commands: Commands, game: GameView, hud: Hud, actions: Actions) {
    let contest = hud.contest().map(|(contest, _)| contest);
    let champion = contest.and_then(|contest| contest.champion());
    let title = match (champion, game.winner()) {
        (Some(seat), _) => phrase!("match-won", name = hud.seat_name(seat)),
        (None, Some(seat)) => phrase!("match-round-won", name = hud.seat_name(seat)),
        (None, None) => phrase!("match-draw"),
    };
    let onward = match (contest, champion) {
        (None, _) => phrase!("play-again"),
        (_, Some(_)) => phrase!("match-rematch"),
        (_, None) => phrase!("match-next-round"),
    };
    let is_time_up = game.progress().outcome == Some(Outcome::TimeUp);
    let terms = [
        is_time_up.then(|| phrase!("match-time-up")),
        contest.map(|contest| phrase!("match-first-to", wins = contest.wins_needed)),
    ];
    let terms = Phrase::sentences(terms.into_iter().flatten());

    let panel = actions.spawn_results(&mut commands, title.clone());
    commands.entity(panel).with_children(|panel| {
        let title = (text(TextStyle::Heading, title), Ink(Tone::Accent));
        panel.spawn((column(0.0), children![title, text(TextStyle::Note, terms)]));
        hud.spawn_scoreboard(panel);
        actions.spawn_buttons(panel, button(onward, PlayAgain), |_| {});
    });
}
