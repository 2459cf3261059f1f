//! The bosses, by name.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    locale::{Phrase, phrase},
    rules::ParseError,
    text::find_named,
};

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
