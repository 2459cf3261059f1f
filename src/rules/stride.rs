//! One snake's move, before it is made.

use bevy::prelude::*;

use super::{Cell, Crash, Direction, Directions, Edible, Meal, Obstacle};

/// Where a move leads, and what is there.
///
/// A living snake has one for the step under way, or else the last. To ask about a move before
/// making it, see [`SnakeView::preview`](super::SnakeView::preview).
#[derive(Component, Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Stride {
    /// The way the head goes.
    pub heading: Direction,
    /// The cell that it leaves.
    pub from: Cell,
    /// The cell that it ends on, past any wrapping edge or portal.
    pub to: Cell,
    /// The tail stays put.
    pub grows: bool,
    /// A crash was forgiven, and the snake stays where it is.
    pub halts: bool,
    /// It is fatal.
    pub crash: Option<Crash>,
    pub(crate) seat: usize,
    pub(crate) bite: Option<Bite>,
    pub(crate) push: Option<Push>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Bite {
    pub entity: Entity,
    /// Not the stride's end, if it leads elsewhere.
    pub cell: Cell,
    pub meal: Meal,
    pub edible: Edible,
    /// Those of the food at the stride's end, where the meal is drawn.
    pub guards: Directions,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Push {
    pub entity: Entity,
    pub to: Cell,
}

impl Stride {
    /// What it eats, unless it is fatal.
    pub fn meal(&self) -> Option<Meal> {
        self.bite.filter(|_| self.crash.is_none()).map(|bite| bite.meal)
    }

    /// Whether that is a food.
    pub fn eats_food(&self) -> bool {
        matches!(self.meal(), Some(Meal::Food(_)))
    }

    /// The cell that it pushes something to.
    pub fn pushes_to(&self) -> Option<Cell> {
        self.push.map(|push| push.to)
    }

    /// Whether it goes ahead, with neither a crash nor a halt.
    pub(crate) fn is_moving(&self) -> bool {
        self.crash.is_none() && !self.halts
    }

    /// The cell that the head goes for, which is not its end if it eats what leads elsewhere.
    pub(crate) fn entry(&self) -> Cell {
        self.bite.map_or(self.to, |bite| bite.cell)
    }

    pub(super) fn crash_into(&mut self, obstacle: Obstacle) {
        self.crash = Some(Crash { obstacle, cell: self.entry(), heading: self.heading });
    }
}
