//! How well a rival plays.

use std::{fmt, str::FromStr};

use crate::{locale::phrase, rules::ParseError};

/// How well a [`Rival`](super::Rival) plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Skill {
    /// Heads for the nearest food, sees dead ends too late, and now and then misses a turn.
    Easy,
    /// Keeps out of dead ends and away from longer heads, and sets no traps.
    Normal,
    /// Weighs its nearest rival's reply, and takes ground from it.
    Hard,
    /// Searches the moves of all snakes, as many steps ahead as its budget allows.
    Expert,
}

impl Skill {
    /// From weakest to strongest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard, Self::Expert];
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["easy", "normal", "hard", "expert"][*self as usize])
    }
}

impl FromStr for Skill {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        crate::text::find_named(Self::ALL.iter().copied(), text)
            .ok_or_else(|| ParseError::new(text, phrase!("error-not-skill")))
    }
}
