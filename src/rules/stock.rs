//! Where things may appear: only where a snake can get, and where it is trapped only as a last
//! resort.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Cell, CellIndex, Setup,
    dice::{Dice, Purpose},
    spawnable::SpawnableCells,
    twists::is_mirror_centre,
};

/// Picks free cells by the game's seed.
#[derive(SystemParam)]
pub(super) struct Stock<'w> {
    pub setup: Res<'w, Setup>,
    pub index: Res<'w, CellIndex>,
    pub spawnable: Res<'w, SpawnableCells>,
}

impl Stock<'_> {
    /// `None` only if every cell that can be reached is taken.
    pub fn pick(&self, purpose: Purpose, number: u32) -> Option<Cell> {
        self.pick_where(purpose, number, |_| true)
            .or_else(|| self.throw(purpose, number, |cell| self.spawnable.is_returnable(cell)))
            .or_else(|| self.throw(purpose, number, |cell| self.spawnable.is_reachable(cell)))
    }

    /// Never in a dead end.
    pub fn pick_where(
        &self,
        purpose: Purpose,
        number: u32,
        test: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        self.throw(purpose, number, |cell| self.spawnable.is_open(cell) && test(cell))
    }

    fn throw(&self, purpose: Purpose, number: u32, test: impl Fn(Cell) -> bool) -> Option<Cell> {
        let rules = &self.setup.rules;
        Dice::new(self.setup.seed, purpose, number).pick_cell(rules.size, |cell| {
            self.index.is_free(cell) && !is_mirror_centre(cell, rules) && test(cell)
        })
    }
}
