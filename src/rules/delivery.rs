//! Whether and how a piece can be pushed to a mark.

use std::{cmp::Reverse, collections::BinaryHeap};

use bevy::platform::collections::HashSet;

use super::{Cell, Direction, Directions, Paths, Pose};

/// To push another way, a head must go round by about this many moves.
const TURN_COST: u32 = 4;

impl Paths<'_> {
    /// Whether a head can push the piece on this cell to one of the marks.
    pub fn can_deliver(&mut self, piece: Cell, marks: &[Cell]) -> bool {
        let pushes = self.approaches(piece, self.room_around(piece));
        self.delivery_cost(piece, pushes, marks).is_some()
    }

    /// Whether one of these pieces can go to a mark while the others stay where they are. It
    /// replaces what was [avoided](Self::avoid).
    pub fn can_deliver_any(&mut self, pieces: &[Cell], marks: &[Cell]) -> bool {
        pieces.iter().any(|&piece| {
            self.avoid(pieces.iter().copied().filter(|&other| other != piece));
            self.can_deliver(piece, marks)
        })
    }

    /// The headings with which to push the piece on this cell, to bring it to a mark soonest.
    pub fn best_pushes(&mut self, piece: Cell, marks: &[Cell]) -> Directions {
        let pushes = self.approaches(piece, self.room_around(piece));
        let costs = Direction::ALL.map(|way| {
            pushes
                .contains(way)
                .then(|| self.delivery_cost(piece, Directions::from_iter([way]), marks))?
        });
        let least = costs.into_iter().flatten().min();
        Directions::such_that(|way| least.is_some() && costs[way as usize] == least)
    }

    /// An A* search. Each pose is the piece's cell, and the way that it is about to be pushed.
    fn delivery_cost(&mut self, piece: Cell, first: Directions, marks: &[Cell]) -> Option<u32> {
        let entry = |paths: &Self, cost: u32, push: Pose| {
            let left = marks.iter().map(|&mark| paths.game.distance(push.cell, mark)).min();
            Reverse((cost + left.unwrap_or(0), Reverse(cost), push))
        };
        let mut seen = HashSet::new();
        let mut waiting: BinaryHeap<_> =
            first.iter().map(|way| entry(self, 0, Pose::new(piece, way))).collect();
        while let Some(Reverse((_, Reverse(cost), push))) = waiting.pop() {
            let Some(to) = self.onward(push.cell, push.heading()).filter(|_| seen.insert(push))
            else {
                continue;
            };
            if marks.contains(&to) {
                return Some(cost + 1);
            }
            for way in self.approaches_after(push, to, self.room_around(to)).iter() {
                let turn = if way == push.heading() { 0 } else { TURN_COST };
                waiting.push(entry(self, cost + 1 + turn, Pose::new(to, way)));
            }
        }
        None
    }

    fn room_around(&self, piece: Cell) -> Directions {
        Directions::such_that(|way| self.onward(piece, way).is_some_and(|to| to != piece))
    }
}
