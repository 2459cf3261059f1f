//! What a game's modules add to the question of where a move leads.

use bevy::prelude::*;

use super::{BoardSize, Cell, GameView, Obstacle, Stride};

/// What makes a stride fatal, beyond the pieces on its way.
pub(super) type Hazard = fn(GameView, &Stride) -> Option<Obstacle>;
/// Whether a fatal stride only stops the snake.
pub(super) type Pardon = fn(GameView, &Stride) -> bool;
/// Whether a head may enter a cell that a body lies on.
pub(super) type Crossing = fn(GameView, &Stride) -> bool;
/// Whether the first of two strides that meet goes ahead all the same.
pub(super) type RightOfWay = fn(GameView, &Stride, &Stride) -> bool;
/// Whether a move from one cell to another is fatal wherever the snakes lie.
pub(super) type Barrier = fn(BoardSize, Cell, Cell) -> bool;

#[derive(Resource, Default)]
pub(super) struct MoveRules {
    pub hazards: Vec<Hazard>,
    /// Those of pieces that are [`Timed`](super::Timed), so that a map of the board can leave them out.
    pub timed_hazards: Vec<Hazard>,
    pub pardons: Vec<Pardon>,
    pub crossings: Vec<Crossing>,
    pub right_of_way: Vec<RightOfWay>,
    pub barriers: Vec<Barrier>,
    /// Nothing appears on these cells.
    pub kept_clear: Vec<Cell>,
    /// A twist changes the board or a snake.
    pub is_twisted: bool,
    /// A twist pardons any crash that could have been avoided.
    pub is_forgiving: bool,
}

impl MoveRules {
    pub fn all_hazards(&self) -> impl Iterator<Item = &Hazard> {
        self.hazards.iter().chain(&self.timed_hazards)
    }

    pub fn bars(&self, size: BoardSize, from: Cell, to: Cell) -> bool {
        self.barriers.iter().any(|barrier| barrier(size, from, to))
    }
}
