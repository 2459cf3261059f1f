//! The rules that say what food and bonuses are worth.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{ParseError, parse::stored_as_text};
use crate::locale::phrase;

const MOST_FLAT_POINTS: u32 = 1_000_000;

/// What a food is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Scoring {
    /// 1 a food.
    Count,
    /// This many a food.
    Flat(u32),
    /// 100 when it appears, 1 less each step, never under 10.
    Decay,
    /// The number of the speed.
    Level,
    /// By line and by chain. It brings the other rules of [`Mode::Rush`](super::Mode::Rush) too.
    Rush,
}

impl fmt::Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Count => f.write_str("count"),
            Self::Flat(points) => write!(f, "flat:{points}"),
            Self::Decay => f.write_str("decay"),
            Self::Level => f.write_str("level"),
            Self::Rush => f.write_str("rush"),
        }
    }
}

impl FromStr for Scoring {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let scoring = match text.trim().to_lowercase().strip_prefix("flat:") {
            Some(points) => (points.trim().parse().ok())
                .filter(|points| (1..=MOST_FLAT_POINTS).contains(points))
                .map(Self::Flat),
            None => {
                crate::text::find_named([Self::Count, Self::Decay, Self::Level, Self::Rush], text)
            }
        };
        scoring.ok_or_else(|| ParseError::new(text, phrase!("error-not-scoring")))
    }
}

stored_as_text!(Scoring);

/// When a bonus appears, and what it is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BonusRule {
    /// It appears each time this many foods have been eaten.
    pub every: u16,
    /// It stays for this many steps.
    pub steps: u16,
    /// Its least worth.
    pub points: u16,
    /// Added once for each number of the speed.
    pub points_per_speed: u16,
    /// Added once for each step it had left.
    pub points_per_step_left: u16,
}

impl BonusRule {
    /// Every 10th food, for 40 steps: 100, and 10 a step left.
    pub const ARCADE: Self =
        Self { every: 10, steps: 40, points: 100, points_per_speed: 0, points_per_step_left: 10 };

    /// Every 5th food, for 20 steps: 5 x (speed + 1), and 2 a step left.
    pub const POCKET: Self =
        Self { every: 5, steps: 20, points: 5, points_per_speed: 5, points_per_step_left: 2 };
}
