//! Patrols, the rival and the bosses. They are pieces that the rules move, and have no seats.

use std::{fmt, str::FromStr};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Cell, GameView, Level, Objective, ParseError, Piece, RuleSet, Standing, rule_set::RuleModule,
};
use crate::{
    locale::{Phrase, phrase},
    text::find_named,
};

pub(super) const MODULE: RuleModule = RuleModule::new(
    |it| it.level.pieces.iter().any(|it| matches!(it.piece, Piece::Patrol(_) | Piece::Enemy)),
    plugin,
);

fn plugin(_rules: &mut RuleSet) {}

/// Puts a level's patrols and enemy snakes on the board, after its other pieces and before the
/// player's snake.
pub(super) fn spawn(_world: &mut World, _level: &Level) {}

/// For the objectives that are about an enemy snake.
pub(super) fn standing(_game: GameView, objective: Objective) -> Standing {
    Standing { objective, done: 0, needed: 1 }
}

impl GameView<'_> {
    /// For each of this many coming steps, the cells where a head would hit an enemy.
    pub(crate) fn enemy_forecast(self, _steps: usize) -> Vec<Vec<Cell>> {
        Vec::new()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Boss {
    Bramble,
    Sidewinder,
    Spitter,
    Charger,
    Ironback,
    King,
}

impl Boss {
    pub const ALL: [Self; 6] =
        [Self::Bramble, Self::Sidewinder, Self::Spitter, Self::Charger, Self::Ironback, Self::King];
}

impl fmt::Display for Boss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names = ["bramble", "sidewinder", "spitter", "charger", "ironback", "king"];
        f.write_str(names[*self as usize])
    }
}

impl FromStr for Boss {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        find_named(Self::ALL, text).ok_or_else(|| {
            let names = Phrase::list(Self::ALL.map(Phrase::verbatim));
            ParseError::new(text, phrase!("error-not-boss", names = names))
        })
    }
}
