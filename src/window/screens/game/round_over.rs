//! Who won the round, and perhaps the match.

use bevy::prelude::*;

use super::{
    actions::{Actions, PlayAgain},
    podium,
};
use crate::{
    locale::{Phrase, phrase},
    rules::{GameView, Outcome, Setup},
    window::{hud::Hud, screen::GamePanel, widgets::*, wording},
};

pub(super) fn plugin(app: &mut App) {
    let is_round = |setup: Res<Setup>| setup.snake_count() > 1;
    app.add_systems(OnEnter(GamePanel::Results), spawn_panel.run_if(is_round));
}

fn spawn_panel(mut commands: Commands, game: GameView, hud: Hud, actions: Actions) {
    let (standings, roster) = (hud.standings().map(|(standings, _)| standings), hud.roster());
    let finished = standings.filter(|standings| standings.is_over());
    let title = match finished {
        Some(standings) => {
            wording::versus::match_result(&hud.setup, &roster, &standings.champions())
        }
        None => wording::versus::round_result(&hud.setup, &roster, &game.winners()),
    };
    let onward = match (standings, finished) {
        (None, _) => phrase!("play-again"),
        (_, Some(_)) => phrase!("match-rematch"),
        (_, None) => phrase!("match-next-round"),
    };
    let is_time_up = game.progress().outcome == Some(Outcome::TimeUp);
    let terms =
        [is_time_up.then(|| phrase!("match-time-up")), standings.map(wording::versus::terms)];
    let terms = Phrase::sentences(terms.into_iter().flatten());

    let panel = actions.spawn_results(&mut commands, title.clone());
    commands.entity(panel).with_children(|panel| {
        let title = (text(TextStyle::Heading, title), Ink(Tone::Accent));
        panel.spawn((column(0.0), children![title, text(TextStyle::Note, terms)]));
        actions.spawn_buttons(panel, button(onward, PlayAgain), |_| {});
        hud.spawn_shared_goal(panel);
        hud.spawn_scoreboard(panel);
    });
    finished.into_iter().for_each(|standings| podium::spawn(&mut commands, standings, &roster));
}
