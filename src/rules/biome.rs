//! The look of a level.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::ParseError;
use crate::{
    locale::{Phrase, phrase},
    text::find_named,
};

/// The floor, walls, scenery and tune of one of the campaign's worlds. It has no bearing on play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Biome {
    Garden,
    Dunes,
    Marsh,
    Glacier,
    Foundry,
    Caverns,
}

impl Biome {
    /// In the campaign's order.
    pub const ALL: [Self; 6] =
        [Self::Garden, Self::Dunes, Self::Marsh, Self::Glacier, Self::Foundry, Self::Caverns];
}

impl fmt::Display for Biome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["garden", "dunes", "marsh", "glacier", "foundry", "caverns"][*self as usize])
    }
}

impl FromStr for Biome {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        find_named(Self::ALL, text).ok_or_else(|| {
            let names = Phrase::list(Self::ALL.map(Phrase::verbatim));
            ParseError::new(text, phrase!("error-not-world", names = names))
        })
    }
}
