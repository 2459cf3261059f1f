//! A corrected rule would make old replays end differently, so each game says which it follows.

use serde::{Deserialize, Serialize};

use super::ParseError;
use crate::locale::phrase;

/// How many of the corrections to the rules a game follows. A file that names none follows
/// [`FIRST`](Self::FIRST).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub(crate) struct Revision(u32);

impl Revision {
    pub const FIRST: Self = Self(0);
    /// Food stays within the snake's reach, and zen ends when no move is safe.
    pub const NO_ENDLESS_GAMES: Self = Self(1);
    pub const LATEST: Self = Self::NO_ENDLESS_GAMES;
}

impl Default for Revision {
    fn default() -> Self {
        Self::LATEST
    }
}

impl TryFrom<u32> for Revision {
    type Error = ParseError;

    fn try_from(number: u32) -> Result<Self, ParseError> {
        let known = Some(Self(number)).filter(|&revision| revision <= Self::LATEST);
        known.ok_or_else(|| ParseError::new(&number.to_string(), phrase!("error-not-revision")))
    }
}

impl From<Revision> for u32 {
    fn from(revision: Revision) -> Self {
        revision.0
    }
}
