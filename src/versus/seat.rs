//! One seat of the lobby, and what steers its snake.

use std::{fmt, str::FromStr};

use bevy::prelude::*;

use crate::{
    autopilot::Skill,
    locale::{Phrase, phrase},
    rules::{ParseError, party::Team},
    theme::SnakeLook,
};

/// What steers a snake in a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Controller {
    /// One of the four sets of steering keys.
    Keys(usize),
    /// One of the four pairs of keys that only turn.
    Pair(usize),
    /// Any one pad.
    Pad,
    /// Swipes.
    Mouse,
    /// A rival.
    Computer(Skill),
}

const SETS: [&str; 4] = ["arrows", "wasd", "ijkl", "numpad"];
const PAIRS: [&str; 4] = ["zx", "vb", "12", "90"];

impl Controller {
    /// People's, and then computers'.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let keys = (0..SETS.len()).map(Self::Keys).chain((0..PAIRS.len()).map(Self::Pair));
        keys.chain([Self::Pad, Self::Mouse]).chain(Skill::ALL.iter().copied().map(Self::Computer))
    }

    pub(crate) fn is_person(self) -> bool {
        !matches!(self, Self::Computer(_))
    }

    /// Whether several seats can have it.
    pub(super) fn is_shared(self) -> bool {
        matches!(self, Self::Pad | Self::Computer(_))
    }
}

impl fmt::Display for Controller {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Keys(set) => f.write_str(SETS[set % SETS.len()]),
            Self::Pair(pair) => f.write_str(PAIRS[pair % PAIRS.len()]),
            Self::Pad => f.write_str("pad"),
            Self::Mouse => f.write_str("mouse"),
            Self::Computer(skill) => skill.fmt(f),
        }
    }
}

impl FromStr for Controller {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        crate::text::find_named(Self::all(), text).ok_or_else(|| {
            let seats = Phrase::one_of(Self::all().map(Phrase::verbatim));
            ParseError::new(text, phrase!("error-not-seat", seats = seats))
        })
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct LobbySeat {
    pub control: Controller,
    /// A person's. With none, the seat's number stands in.
    pub name: String,
    pub snake: SnakeLook,
    pub team: Team,
    /// Left and right turn the snake. With no choice made, the settings say.
    pub two_keys: Option<bool>,
    /// The last that it had, in this run.
    pub pad: Option<Entity>,
    pub is_pad_present: bool,
}

impl LobbySeat {
    /// Teams alternate down the lobby.
    pub fn new(control: Controller, place: usize) -> Self {
        let (name, snake, team) = (String::new(), SnakeLook::default(), Team::ALL[place % 2]);
        Self { control, name, snake, team, two_keys: None, pad: None, is_pad_present: false }
    }

    pub fn awaits_pad(&self) -> bool {
        self.control == Controller::Pad && !self.is_pad_present
    }
}
