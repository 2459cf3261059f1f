//! Whether a setup can be played.

use bevy::platform::collections::HashSet;

use super::{BoardSize, Cell, Scoring, Setup, Twist, Twists};

pub(crate) const MOST_SNAKES: usize = 8;
/// Each push has the way to a mark looked for anew, for every crate.
pub(crate) const MOST_PIECES: usize = 200;

/// Why a [`Setup`] cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A side of the board is too short or too long.
    #[error("the board is {size}, but each side must be from {least} to {most}")]
    #[non_exhaustive]
    Size {
        /// The size asked for.
        size: BoardSize,
        /// The shortest side allowed.
        least: u16,
        /// The longest side allowed.
        most: u16,
    },
    /// Something that the level places is not on the board.
    #[error("the wall, start, portal or piece at {0} is off the board")]
    OffBoard(Cell),
    /// The level places two things on one cell.
    #[error("there is more than one wall, start, portal or piece at {0}")]
    Crowded(Cell),
    /// The level has more starts than a game has seats.
    #[error("the level has {0} starts, but a game has {MOST_SNAKES} snakes at most")]
    TooManySnakes(usize),
    /// The level places this many foods, crates and marks, which is over the limit.
    #[error("the level has {0} foods, crates and marks, and the limit is {MOST_PIECES}")]
    TooManyPieces(usize),
    /// The named rule is zero.
    #[error("{0} must be at least 1")]
    Zero(&'static str),
    /// Two twists cannot work together.
    #[error("the {one} and {other} twists cannot be combined, because {reason}")]
    #[non_exhaustive]
    Clash {
        /// The first of them.
        one: Twist,
        /// The second.
        other: Twist,
        /// Why not.
        reason: &'static str,
    },
    /// A flat score is out of range.
    #[error("the scoring is {0}, but a food must be worth from 1 to 1000000")]
    Scoring(Scoring),
    /// No longer given: see [`OneSnakeOnly`](Self::OneSnakeOnly).
    #[doc(hidden)]
    #[error("twists are for one snake alone")]
    TwistsInMatch,
    /// There are several snakes, and a twist that cannot work with them.
    #[error("the {twist} twist is for one snake alone, because {reason}")]
    #[non_exhaustive]
    OneSnakeOnly {
        /// Which twist.
        twist: Twist,
        /// Why.
        reason: &'static str,
    },
}

impl Setup {
    /// Checks that the game can be played, on a board whose sides are within these bounds.
    pub(crate) fn check(&self, least: u16, most: u16) -> Result<(), SetupError> {
        let size = self.rules.size;
        if size.width.min(size.height) < least || size.width.max(size.height) > most {
            return Err(SetupError::Size { size, least, most });
        }
        if self.rules.length == 0 {
            return Err(SetupError::Zero("the snake's length"));
        }
        if (self.rules.bonus).is_some_and(|bonus| bonus.every == 0 || bonus.steps == 0) {
            return Err(SetupError::Zero("a bonus's count of foods and of steps"));
        }
        if self.snake_count() > MOST_SNAKES {
            return Err(SetupError::TooManySnakes(self.snake_count()));
        }
        if self.level.pieces.len() > MOST_PIECES {
            return Err(SetupError::TooManyPieces(self.level.pieces.len()));
        }
        if self.rules.scoring.to_string().parse() != Ok(self.rules.scoring) {
            return Err(SetupError::Scoring(self.rules.scoring));
        }
        self.rules.twists.check()?;
        for twist in self.rules.twists.iter().filter(|_| self.snake_count() > 1) {
            if let Some(reason) = twist.module().one_snake_only {
                return Err(SetupError::OneSnakeOnly { twist, reason });
            }
        }
        if let Some(cell) =
            self.level.portals.iter().filter_map(|portal| portal.to).find(|&to| !size.contains(to))
        {
            return Err(SetupError::OffBoard(cell));
        }
        let portals = self.level.portals.iter().map(|portal| portal.cell);
        let heads = self.starts().into_iter().map(|start| start.cell);
        let pieces = self.level.pieces.iter().map(|placed| placed.cell);
        let mut taken = HashSet::new();
        for cell in self.level.walls.iter().copied().chain(heads).chain(portals).chain(pieces) {
            if !size.contains(cell) {
                return Err(SetupError::OffBoard(cell));
            }
            if !taken.insert(cell) {
                return Err(SetupError::Crowded(cell));
            }
        }
        Ok(())
    }
}

impl Twists {
    /// Refuses a pair that cannot work together, with the reason.
    pub fn check(self) -> Result<(), SetupError> {
        for one in self.iter() {
            if let Some(clash) = one.module().clashes.iter().find(|clash| self.has(clash.with)) {
                return Err(SetupError::Clash { one, other: clash.with, reason: clash.reason });
            }
        }
        Ok(())
    }
}

impl BoardSize {
    /// Whether a player can choose it in the window: from 5x5 to 128x128.
    pub fn fits_window(self) -> bool {
        let sides = Setup::SHORTEST_SHOWN..=Setup::LONGEST_SHOWN;
        sides.contains(&self.width) && sides.contains(&self.height)
    }
}
