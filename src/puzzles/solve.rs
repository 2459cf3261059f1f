//! The shortest solution of a puzzle.

use std::{fmt, ops::ControlFlow};

use super::{path_tree::PathId, search::Search};
use crate::{
    locale::{Phrase, phrase},
    rules::{Direction, Setup, SetupError},
};

/// How many positions the game and the command line search before they give up.
pub const POSITION_LIMIT: u64 = 1_000_000;

/// A way through a puzzle. There is none with fewer steps.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// One for each step.
    pub moves: Vec<Direction>,
    /// How many different positions were searched to find it.
    pub positions: u64,
}

/// Why there is no [`Solution`] to show.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum SolveError {
    /// Every position that might have led to one has been searched.
    #[non_exhaustive]
    NoSolution {
        /// How many there are.
        positions: u64,
    },
    /// The search gave up, so there may still be one.
    #[non_exhaustive]
    LimitReached {
        /// How many were searched.
        positions: u64,
    },
    /// The caller asked it to stop.
    Cancelled,
    /// The level's goal is another.
    NotAPuzzle,
    /// The level cannot be played.
    Setup(SetupError),
}

impl SolveError {
    pub(crate) fn phrase(&self) -> Phrase {
        match *self {
            Self::NoSolution { .. } => phrase!("solve-no-solution"),
            Self::LimitReached { positions } => phrase!("solve-limit", positions = positions),
            Self::Cancelled => phrase!("solve-cancelled"),
            Self::NotAPuzzle => phrase!("solve-not-a-puzzle"),
            Self::Setup(ref cause) => cause.phrase(),
        }
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.phrase().fmt(f)
    }
}

impl std::error::Error for SolveError {}

/// Searches the game's own rules for the shortest solution, through `limit` positions at most.
///
/// `report` is told now and then how many have been searched, and can cancel the search.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use copperhead::{
///     levels::{Format, LevelFile},
///     puzzles::{POSITION_LIMIT, solve},
/// };
///
/// let text = "version: 3\ngoal: puzzle\n\n.....\n..>.*\n.....\n....@\n.....";
/// let level = LevelFile::parse(text.as_bytes(), Format::Own)?;
/// let solution = solve(&level.setup(0), POSITION_LIMIT, |_| ControlFlow::Continue(()))?;
/// assert_eq!(solution.letters(), "RRDD");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(
    setup: &Setup,
    limit: u64,
    report: impl FnMut(u64) -> ControlFlow<()>,
) -> Result<Solution, SolveError> {
    let mut search = Search::new(setup, limit, report)?;
    let moves = search.shortest_from(PathId::START)?;
    Ok(Solution { moves, positions: search.positions() })
}

impl Solution {
    /// Its moves as `U`, `R`, `D` and `L`.
    pub fn letters(&self) -> String {
        self.moves.iter().map(|way| way.letter()).collect()
    }
}
