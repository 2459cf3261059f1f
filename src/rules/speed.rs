//! How long a step takes.

use std::{fmt, str::FromStr, time::Duration};

use serde::{Deserialize, Serialize};

use super::ParseError;
use crate::locale::phrase;

const STEP_MILLIS: [u64; 9] = [400, 330, 270, 220, 180, 135, 111, 89, 60];

/// A pace from 1 (400 ms a step) to 9 (60 ms).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Speed(u8);

impl Speed {
    /// How much longer a person has, at any speed, before a step that would be a crash.
    pub(crate) const GRACE: Duration = Duration::from_millis(80);

    /// The speed with this number, if it is from 1 to 9.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=9 => Some(Self(number)),
            _ => None,
        }
    }

    /// The speed nearest to this number.
    pub(crate) fn nearest(number: i32) -> Self {
        Self(number.clamp(1, 9) as u8)
    }

    /// Quicker or slower, within the range.
    pub(crate) fn change(&mut self, by: i32) {
        *self = Self::nearest(i32::from(self.0) + by);
    }

    /// Its number, from 1 to 9.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The time from one step to the next.
    pub const fn step_time(self) -> Duration {
        Duration::from_millis(STEP_MILLIS[self.0 as usize - 1])
    }
}

/// A step time made shorter by a percentage, down to that of speed 9.
pub(super) fn quicken(step_time: Duration, percent: u8) -> Duration {
    let kept = 100_u32.saturating_sub(percent.into());
    (step_time * kept / 100).max(Speed(9).step_time())
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Speed {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let speed = text.trim().parse().ok().and_then(Self::new);
        speed.ok_or_else(|| ParseError::new(text, phrase!("error-not-speed")))
    }
}

impl TryFrom<u8> for Speed {
    type Error = ParseError;

    fn try_from(number: u8) -> Result<Self, ParseError> {
        number.to_string().parse()
    }
}

impl From<Speed> for u8 {
    fn from(speed: Speed) -> Self {
        speed.0
    }
}
