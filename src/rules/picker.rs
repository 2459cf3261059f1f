//! Where things may appear: only where a snake can get, and where it is trapped only as a last
//! resort.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Cell, CellIndex, GameView, Setup,
    dice::{Dice, Purpose},
    spawnable::SpawnableCells,
};

/// Picks free cells by the game's seed, for a system that puts things on the board.
#[derive(SystemParam)]
pub struct CellPicker<'w> {
    setup: Res<'w, Setup>,
    index: Res<'w, CellIndex>,
    spawnable: Res<'w, SpawnableCells>,
}

impl CellPicker<'_> {
    /// A free cell that passes the test, and that a snake can get to and away from.
    ///
    /// Each name and number has a random stream of its own, so use the twist's name and a count.
    /// What this system has just spawned is not on the board yet.
    pub fn pick(&self, name: &str, number: u32, test: impl Fn(Cell) -> bool) -> Option<Cell> {
        self.free_cells().pick_open(Purpose::named(name), number, test)
    }

    pub(super) fn free_cells(&self) -> FreeCells<'_> {
        FreeCells { setup: &self.setup, index: &self.index, spawnable: &self.spawnable }
    }
}

#[derive(Clone, Copy)]
pub(super) struct FreeCells<'a> {
    pub setup: &'a Setup,
    pub index: &'a CellIndex,
    pub spawnable: &'a SpawnableCells,
}

impl<'a> FreeCells<'a> {
    pub fn of(game: GameView<'a>) -> Self {
        let world = game.world();
        Self { setup: world.resource(), index: world.resource(), spawnable: world.resource() }
    }

    pub fn dice(self, purpose: Purpose, number: u32) -> Dice {
        Dice::new(self.setup.seed, purpose, number)
    }

    /// The stream for what is done about one cell, on one step, at one attempt.
    pub fn dice_for(self, name: &str, cell: Cell, step: u64, attempt: u32) -> Dice {
        let words = [step as u32, cell.row as u32, cell.column as u32, attempt];
        self.dice(Purpose::named(name), crc32fast::hash(words.map(u32::to_le_bytes).as_flattened()))
    }

    /// `None` only if every cell that can be reached is taken.
    pub fn pick_any(self, purpose: Purpose, number: u32) -> Option<Cell> {
        self.pick_open(purpose, number, |_| true)
            .or_else(|| self.throw(purpose, number, |cell| self.spawnable.is_returnable(cell)))
            .or_else(|| self.throw(purpose, number, |cell| self.spawnable.is_reachable(cell)))
    }

    /// Never in a dead end.
    pub fn pick_open(
        self,
        purpose: Purpose,
        number: u32,
        test: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        self.throw(purpose, number, |cell| self.spawnable.is_open(cell) && test(cell))
    }

    pub fn is_free(self, cell: Cell) -> bool {
        self.index.is_free(cell) && !self.spawnable.is_kept_clear(cell)
    }

    fn throw(self, purpose: Purpose, number: u32, test: impl Fn(Cell) -> bool) -> Option<Cell> {
        let dice = self.dice(purpose, number);
        dice.pick_cell(self.setup.rules.size, |cell| self.is_free(cell) && test(cell))
    }
}
