//! The twists of one game.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{CLASHES, Twist};
use crate::{
    rules::{ParseError, SetupError},
    text::find_named,
};

/// A set of twists. As text it is their names, such as `feast:5 dark`, or `none`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Twists {
    bits: u32,
    /// 0 without a feast.
    feast: u8,
}

impl Twists {
    /// How many foods a feast can have.
    pub const FEASTS: &[u8] = &[3, 5, 10];

    /// Whether this twist is on.
    pub fn has(self, twist: Twist) -> bool {
        self.bits & 1 << twist as u32 != 0
    }

    /// Switches a twist on or off. A new feast has 3 foods.
    pub fn set(&mut self, twist: Twist, is_on: bool) {
        self.bits = self.bits & !(1 << twist as u32) | u32::from(is_on) << twist as u32;
        self.feast = if self.has(Twist::Feast) { self.feast.max(Self::FEASTS[0]) } else { 0 };
    }

    /// These and the others too.
    pub fn and(self, others: Self) -> Self {
        let feast = if others.feast > 0 { others.feast } else { self.feast };
        Self { bits: self.bits | others.bits, feast }
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.bits == 0
    }

    /// Those that are on.
    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL.iter().copied().filter(move |&twist| self.has(twist))
    }

    /// How many foods there are at once.
    pub fn foods(self) -> u8 {
        self.feast.max(1)
    }

    /// One of [`Self::FEASTS`], or 1 for no feast.
    pub(crate) fn set_foods(&mut self, foods: u8) {
        self.feast = foods;
        self.set(Twist::Feast, foods > 1);
    }

    /// Refuses a pair that cannot work together, with the reason.
    pub fn check(self) -> Result<(), SetupError> {
        let clash = CLASHES.iter().find(|&&(one, other, _)| self.has(one) && self.has(other));
        clash.map_or(Ok(()), |&(one, other, reason)| Err(SetupError::Clash { one, other, reason }))
    }
}

impl fmt::Display for Twists {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = |twist: Twist| match twist {
            Twist::Feast => format!("{twist}:{}", self.feast),
            _ => twist.to_string(),
        };
        let names: Vec<String> = self.iter().map(name).collect();
        if names.is_empty() { f.write_str("none") } else { f.write_str(&names.join(" ")) }
    }
}

/// Reads names with spaces or commas between them.
impl FromStr for Twists {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let expected = "a twist (feast, feast:5, feast:10, bricks, portal, flip, drift, mirror, poison, dark or zen)";
        let mut twists = Self::default();
        for word in text
            .to_lowercase()
            .split([' ', ',', '\t'])
            .filter(|&word| !word.is_empty() && word != "none")
        {
            let feast =
                word.strip_prefix("feast:").and_then(|foods| find_named(Self::FEASTS, foods));
            match (feast, find_named(Twist::ALL, word)) {
                (Some(&foods), _) => twists.set_foods(foods),
                (_, Some(&twist)) => twists.set(twist, true),
                _ => return Err(ParseError::new(word, expected)),
            }
        }
        Ok(twists)
    }
}

stored_as_text!(Twists);
