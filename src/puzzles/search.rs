//! A* over the positions of a puzzle. Each move is a step of the real rules.

use std::{cmp::Reverse, collections::BinaryHeap, ops::ControlFlow};

use bevy::platform::collections::HashSet;

use super::{
    SolveError,
    estimate::Estimate,
    moves::open_strides,
    path_tree::{PathId, PathTree},
    position::{PositionKeys, is_predictable},
};
use crate::rules::{Direction, Outcome, Setup, Simulation};

const POSITIONS_BETWEEN_REPORTS: u64 = 256;

pub(super) struct Search<R> {
    pub paths: PathTree,
    keys: PositionKeys,
    estimate: Estimate,
    seen: HashSet<u64>,
    limit: u64,
    report: R,
}

/// A path that has yet to be played. The greatest is played first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// No solution that begins with it is shorter.
    least_total: Reverse<u32>,
    steps: u32,
    /// The latest is likeliest to go on from where the game stands.
    path: PathId,
}

impl<R: FnMut(u64) -> ControlFlow<()>> Search<R> {
    pub fn new(setup: &Setup, limit: u64, report: R) -> Result<Self, SolveError> {
        if !setup.level.is_puzzle() {
            return Err(SolveError::NotAPuzzle);
        }
        setup.check(1, Setup::LONGEST_SHOWN).map_err(SolveError::Setup)?;
        let mut game = Simulation::new(setup.clone()).map_err(SolveError::Setup)?;
        let (keys, estimate) = if is_predictable(setup) {
            game.fix_walls();
            (PositionKeys::of_pieces(game.view()), Estimate::of(game.view()))
        } else {
            (PositionKeys::OfSnapshots, Estimate::default())
        };
        Ok(Self { paths: PathTree::new(game), keys, estimate, seen: HashSet::new(), limit, report })
    }

    pub fn positions(&self) -> u64 {
        self.seen.len() as u64
    }

    /// The fewest moves that win after these. It may be asked again only while it finds that there
    /// are none, since it takes each position that it has seen before for a lost one.
    pub fn shortest_from(&mut self, from: PathId) -> Result<Vec<Direction>, SolveError> {
        let first = Candidate { least_total: Reverse(0), steps: 0, path: from };
        let mut candidates = BinaryHeap::from([first]);
        while let Some(Candidate { steps, path, .. }) = candidates.pop() {
            let positions = self.positions();
            let game = self.paths.play(path);
            match game.progress().outcome {
                Some(Outcome::Won) => return Ok(self.paths.moves_between(from, path)),
                Some(_) => continue,
                None if !self.seen.insert(self.keys.key(game)) => continue,
                None if positions >= self.limit => {
                    return Err(SolveError::LimitReached { positions });
                }
                None => {}
            }
            let is_due = positions.is_multiple_of(POSITIONS_BETWEEN_REPORTS);
            if is_due && (self.report)(positions).is_break() {
                return Err(SolveError::Cancelled);
            }

            let uneaten = self.estimate.uneaten(game);
            for stride in Vec::from_iter(open_strides(game.snake())) {
                if let Some(rest) = self.estimate.steps_after(&stride, uneaten) {
                    let (steps, path) = (steps + 1, self.paths.extend(path, stride.heading));
                    candidates.push(Candidate { least_total: Reverse(steps + rest), steps, path });
                }
            }
        }
        Err(SolveError::NoSolution { positions: self.positions() })
    }
}
