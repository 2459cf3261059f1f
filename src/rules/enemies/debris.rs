//! What a boss throws and sows: marked first, then solid for a while, then gone.

use crate::rules::{Cell, Direction, GameView};

#[derive(Clone, Copy, Hash)]
pub(crate) struct Debris {
    pub cell: Cell,
    /// Where the boss's head was, or its own cell if it was sown.
    pub origin: Cell,
    /// The steps at whose ends it is marked, turns solid, and goes.
    pub marked: u64,
    pub lands: u64,
    pub goes: u64,
}

/// The three cells by which a player can leave a crown.
#[derive(Clone, Copy, Hash)]
pub(crate) struct CrownGap {
    pub middle: Cell,
    pub outward: Direction,
    /// The step at whose end the crown goes.
    pub goes: u64,
}

impl Debris {
    pub fn is_solid_after(self, step: u64) -> bool {
        (self.lands..self.goes).contains(&step)
    }

    /// Whether it is still there after this step. One that would land on something is lost, so it
    /// never turns solid later than its warning said.
    pub(super) fn lasts(self, game: GameView) -> bool {
        let step = game.progress().steps;
        step < self.goes && (step != self.lands || game.index().is_free(self.cell))
    }
}
