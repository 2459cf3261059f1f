//! A level's portals. No snake is ever on one: a head that enters comes straight out elsewhere.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Cell, Direction, Portal, Rules};

/// Where each portal leads.
#[derive(Resource, Default)]
pub(super) struct Warps(HashMap<Cell, Option<Cell>>);

impl Warps {
    pub fn of(portals: impl IntoIterator<Item = Portal>) -> Self {
        Self(portals.into_iter().map(|portal| (portal.cell, portal.to)).collect())
    }

    /// Where a move ends, which may be off the board. `None` if it is left to chance.
    pub fn lead(&self, rules: &Rules, from: Cell, heading: Direction) -> Option<Cell> {
        let onward = |cell| rules.size.neighbour(cell, heading, rules.edges);
        let Some(&exit) = self.0.get(&onward(from)) else {
            return Some(onward(from));
        };
        let mut beyond =
            std::iter::successors(Some(exit?), |&cell| Some(onward(cell))).take(self.0.len() + 1);
        // A wrapping row that is all portals has no way out.
        Some(beyond.find(|cell| !self.0.contains_key(cell)).unwrap_or(Cell::NOWHERE))
    }
}
