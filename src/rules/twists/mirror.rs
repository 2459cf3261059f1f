//! The snake's image, turned half a circle about the middle of the board, is deadly.

use bevy::prelude::*;

use super::Twist;
use crate::rules::{
    AddRule, BoardSize, Body, Cell, CellIndex, Crash, Obstacle, Segment, Setup, StepSet,
    snake::Stride,
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Twist::Mirror, StepSet::Collide, meet_image);
}

pub(in crate::rules) fn reflection(cell: Cell, size: BoardSize) -> Cell {
    Cell::new(i32::from(size.height) - 1 - cell.row, i32::from(size.width) - 1 - cell.column)
}

fn meet_image(
    mut snakes: Query<(&mut Stride, &Body)>,
    segments: Query<(), With<Segment>>,
    index: Res<CellIndex>,
    setup: Res<Setup>,
) {
    for (mut stride, body) in snakes.iter_mut().filter(|(stride, _)| stride.crash.is_none()) {
        let image = reflection(stride.to, setup.rules.size);
        let is_leaving =
            |segment| body.tail() == Some(segment) && !stride.grows && image != stride.from;
        let is_taken =
            index.solid(image).is_some_and(|solid| segments.contains(solid) && !is_leaving(solid));
        if is_taken || image == stride.to {
            stride.crash =
                Some(Crash { obstacle: Obstacle::Rival, cell: stride.to, heading: stride.heading });
        }
    }
}
