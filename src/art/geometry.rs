//! From cells to points.

use bevy::prelude::*;

use crate::rules::{BoardSize, Cell, Direction};

pub(crate) fn bounds(size: BoardSize) -> Rect {
    Rect::new(0.0, 0.0, size.width.into(), size.height.into())
}

pub(crate) fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.column as f32 + 0.5, cell.row as f32 + 0.5)
}

pub(crate) fn vector(direction: Direction) -> Vec2 {
    [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][direction as usize]
}
