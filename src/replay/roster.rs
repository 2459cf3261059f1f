//! Who each snake of a round is. It changes nothing but names and drawing.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    locale::{Phrase, phrase},
    rules::MOST_SNAKES,
    text::{self, MOST_PLAYER_NAME_LETTERS},
    theme::{SeatLook, SnakeLook},
};

/// By seat. It is kept with a replay.
#[derive(Component, Debug, Clone, Default, PartialEq, Deref, Serialize, Deserialize)]
pub(crate) struct Roster(pub Vec<Entrant>);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Entrant {
    /// With none, it goes by its colour.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// Its place in the lobby, from 0.
    pub colour: usize,
    /// The name of a look, which may be one of a newer release.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub snake: String,
    #[serde(rename = "computer", skip_serializing_if = "std::ops::Not::not")]
    pub is_computer: bool,
    /// A newer release's keys, which are written back.
    #[serde(flatten)]
    pub unknown: serde_json::Map<String, serde_json::Value>,
}

impl Entrant {
    pub fn look(&self) -> SeatLook {
        let snake = text::find_named(SnakeLook::ALL.iter().copied(), &self.snake);
        SeatLook { colour: self.colour % MOST_SNAKES, snake: snake.unwrap_or_default() }
    }

    pub fn name(&self) -> Phrase {
        let number = self.colour % MOST_SNAKES + 1;
        match (self.name.as_str(), self.is_computer) {
            ("", true) => Phrase::keyed("rival-name", number),
            ("", false) => phrase!("match-player", number = number),
            (name, _) => Phrase::verbatim(text::printable(name, MOST_PLAYER_NAME_LETTERS)),
        }
    }
}

impl Roster {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A round of the first release names nobody.
    pub fn name(&self, seat: usize) -> Phrase {
        self.get(seat).map_or(phrase!("match-snake", number = seat + 1), Entrant::name)
    }

    pub fn looks(&self) -> Vec<SeatLook> {
        self.iter().map(Entrant::look).collect()
    }

    pub fn look(&self, seat: usize) -> SeatLook {
        self.get(seat).map_or(SeatLook::plain(seat), Entrant::look)
    }
}
