//! The one value that says how a game is played.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{BoardSize, BonusRule, Edges, Scoring, Speed, Twists};

/// How a game is played. Start from a [`Mode`](super::Mode) and change what you like:
///
/// ```
/// use copperhead::rules::{Edges, Mode};
///
/// let mut rules = Mode::Classic.rules();
/// rules.edges = Edges::Wrap;
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// The playable cells.
    pub size: BoardSize,
    /// A snake's length at the start. It starts shorter where there is no room.
    pub length: u32,
    /// What happens at the side of the board.
    pub edges: Edges,
    /// The pace at the start.
    pub speed: Speed,
    /// How many percent quicker each food makes the game, down to 60 ms a step.
    pub speed_up: u8,
    /// What a food is worth.
    pub scoring: Scoring,
    /// When a bonus appears, if ever.
    pub bonus: Option<BonusRule>,
    /// Changes to the rules.
    #[serde(default, skip_serializing_if = "Twists::is_empty")]
    pub twists: Twists,
}

/// "17x15, length 4, speed 6, solid, count".
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { size, length, edges, speed, speed_up, scoring, bonus, twists } = self;
        write!(f, "{size}, length {length}, speed {speed}")?;
        if *speed_up > 0 {
            write!(f, " +{speed_up}%")?;
        }
        write!(f, ", {edges}, {scoring}")?;
        if let Some(bonus) = bonus {
            write!(f, ", bonus every {}", bonus.every)?;
        }
        if twists.is_empty() { Ok(()) } else { write!(f, ", {twists}") }
    }
}
