//! The body of a rival or a boss. Unlike a player's, it goes at any pace, and can wait.

use std::collections::VecDeque;

use crate::rules::{Cell, Direction};

/// Paces and distances are in these parts of a cell. A player's pace is one cell a step.
pub(crate) const CELL: u32 = 12;
/// The moves that are remembered for drawing. No pace makes more in a step.
const MOVES_KEPT: usize = 3;

/// A cell of a body or a route, and the way that the head goes into it.
#[derive(Clone, Copy, PartialEq, Hash)]
pub(crate) struct Link {
    pub cell: Cell,
    pub entered: Direction,
}

/// A cell is taken as the head begins to enter it, and free as the tail begins to leave.
#[derive(Clone, Hash)]
pub(crate) struct EnemyBody {
    /// From head to tail. It is never empty.
    pub links: VecDeque<Link>,
    /// It unrolls until it is this long.
    pub length: usize,
    /// What the tail left on each of the last moves, latest first. `None` if it stayed.
    pub vacated: VecDeque<Option<Link>>,
    /// How far the head has yet to go to the middle of its cell.
    pub lag: u32,
    /// How far it went on the last step.
    pub travelled: u32,
}

impl EnemyBody {
    /// Only a head, from which the rest unrolls.
    pub(super) fn new(head: Link, length: usize) -> Self {
        Self { links: [head].into(), length, vacated: VecDeque::new(), lag: 0, travelled: 0 }
    }

    pub fn head(&self) -> Link {
        self.links[0]
    }

    pub fn tail(&self) -> Cell {
        self.links[self.links.len() - 1].cell
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.links.iter().map(|link| link.cell)
    }

    /// One step's worth of travel. `make_move` is called for each cell to be entered, and says
    /// whether it has made a move.
    pub(super) fn travel(&mut self, pace: u32, mut make_move: impl FnMut(&mut Self) -> bool) {
        while self.lag < pace && make_move(self) {
            self.lag += CELL;
        }
        self.travelled = pace.min(self.lag);
        self.lag -= self.travelled;
    }

    /// It finishes the move that it has begun.
    pub(super) fn halt(&mut self) {
        self.travel(CELL, |_| false);
    }

    pub(super) fn enter(&mut self, link: Link) {
        self.links.push_front(link);
        let left = if self.links.len() > self.length { self.links.pop_back() } else { None };
        self.remember(left);
    }

    /// The tail moves up, while the head stays. False if only the head is left.
    pub(super) fn draw_in(&mut self) -> bool {
        let has_tail = self.links.len() > 1;
        if has_tail {
            let left = self.links.pop_back();
            self.remember(left);
        }
        has_tail
    }

    fn remember(&mut self, left: Option<Link>) {
        self.vacated.push_front(left);
        self.vacated.truncate(MOVES_KEPT);
    }
}
