//! Why a game is played.

use bevy::prelude::*;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// It is stored with a replay, and decides which table a score goes on.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GameKind {
    /// On a seed that the player chose, so it enters no table.
    #[default]
    Practice,
    /// On a new seed each time, for the table of its rules.
    Ranked,
    /// That day's game.
    Daily(Date),
    /// A round between snakes.
    Match,
    /// The autopilot plays, on a new seed each time.
    #[serde(rename = "show")]
    Autopilot,
    /// A level of the campaign, which always has the same seed.
    Campaign,
    /// A test from the editor, on a new seed each time. Nothing of it is kept.
    #[serde(rename = "rehearsal")]
    EditorTest,
}

impl GameKind {
    /// Whether a score goes on a table.
    pub fn is_ranked(self) -> bool {
        matches!(self, Self::Ranked | Self::Daily(_))
    }
}
