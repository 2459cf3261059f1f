//! What to do next, from part of the way through a puzzle.

use std::ops::ControlFlow;

use super::{POSITION_LIMIT, SolveError, path_tree::PathId, search::Search};
use crate::rules::{Direction, Setup};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Advice {
    /// The fewest steps to take back before the puzzle can be solved.
    pub undo: usize,
    /// The shortest way on from there.
    pub moves: Vec<Direction>,
}

/// For a player who has made these moves. `report` is as for [`solve`](super::solve).
pub(crate) fn advise(
    setup: &Setup,
    played: &[Direction],
    report: impl FnMut(u64) -> ControlFlow<()>,
) -> Result<Advice, SolveError> {
    let mut search = Search::new(setup, POSITION_LIMIT, report)?;
    let mut paths = vec![PathId::START];
    for (step, &way) in played.iter().enumerate() {
        paths.push(search.paths.extend(paths[step], way));
    }
    // One search serves for all, so a position that has been found lost is not searched again.
    for (undo, &path) in paths.iter().rev().enumerate() {
        match search.shortest_from(path) {
            Err(SolveError::NoSolution { .. }) => continue,
            found => return found.map(|moves| Advice { undo, moves }),
        }
    }
    Err(SolveError::NoSolution { positions: search.positions() })
}
