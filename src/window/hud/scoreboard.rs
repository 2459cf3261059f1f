//! The panel of a game with several snakes.

use bevy::prelude::*;

use super::{Hud, Readout, skin};
use crate::{
    locale::{Phrase, phrase},
    window::widgets::{TextStyle, column, growing, picture, row, text},
};

impl Hud<'_, '_> {
    pub fn seat_name(&self, seat: usize) -> Phrase {
        let name = self.contest().map(|(_, lineup)| self.keys.contender(lineup[seat]));
        name.unwrap_or(phrase!("match-snake", number = seat + 1))
    }

    pub fn spawn_scoreboard(&self, panel: &mut ChildSpawnerCommands) {
        for seat in 0..self.setup.snake_count() {
            let wins = self.contest().map(|(contest, _)| contest.wins[seat].into());
            let name = text(TextStyle::Label, self.seat_name(seat));
            panel.spawn((
                row(7.0),
                children![
                    picture(skin(Some(seat)), px(44), 2.6),
                    (
                        growing(column(0.0)),
                        children![name, (TextStyle::Note, Readout::Meals(seat))]
                    ),
                    (
                        text(TextStyle::Heading, wins.unwrap_or(Phrase::EMPTY)),
                        TextLayout::no_wrap()
                    ),
                ],
            ));
        }
    }
}
