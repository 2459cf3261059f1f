//! What a level asks for.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Boss, ParseError};
use crate::locale::{Phrase, phrase};

/// Meeting it opens the level's exits, or wins at once if there are none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Objective {
    /// Eat this many foods.
    Foods(u32),
    /// Eat all that the level has placed.
    AllFood,
    /// The exits are open from the start.
    Exit,
    /// Last this many steps, less [`STEPS_A_FOOD`](Self::STEPS_A_FOOD) for each food.
    Survive(u32),
    /// Be exactly this long.
    Length(u32),
    /// Eat this many foods before the rival does.
    Outscore(u32),
    Boss(Boss),
    /// As [`AllFood`](Self::AllFood), with no clock.
    Puzzle,
}

impl Objective {
    /// The numbers that a level file can give.
    pub const AMOUNTS: RangeInclusive<u32> = 1..=10_000;
    /// Without it, every game that survives would take the same steps and earn the same stars.
    pub const STEPS_A_FOOD: u32 = 10;
}

/// As the value of `goal` in a level file.
impl fmt::Display for Objective {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Foods(foods) => write!(f, "{foods}"),
            Self::AllFood => f.write_str("all"),
            Self::Exit => f.write_str("exit"),
            Self::Survive(steps) => write!(f, "survive {steps}"),
            Self::Length(length) => write!(f, "length {length}"),
            Self::Outscore(foods) => write!(f, "outscore {foods}"),
            Self::Boss(boss) => write!(f, "boss {boss}"),
            Self::Puzzle => f.write_str("puzzle"),
        }
    }
}

impl FromStr for Objective {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let lowercase = text.to_lowercase();
        let amount = |word: &str| word.parse().ok().filter(|it| Self::AMOUNTS.contains(it));
        let objective = match Vec::from_iter(lowercase.split_whitespace())[..] {
            ["all"] => Some(Self::AllFood),
            ["exit"] => Some(Self::Exit),
            ["puzzle"] => Some(Self::Puzzle),
            ["survive", steps] => amount(steps).map(Self::Survive),
            ["length", length] => amount(length).map(Self::Length),
            ["outscore", foods] => amount(foods).map(Self::Outscore),
            ["boss", name] => Some(Self::Boss(name.parse()?)),
            [foods] => amount(foods).map(Self::Foods),
            _ => None,
        };
        let most = || Phrase::verbatim(Self::AMOUNTS.end());
        objective.ok_or_else(|| ParseError::new(text, phrase!("error-not-goal", most = most())))
    }
}
