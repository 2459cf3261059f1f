//! The snake's image, turned half a circle about the middle of the board, is deadly.

use bevy::prelude::*;

use super::Twist;
use crate::rules::{
    AddRule, BoardSize, Body, Cell, CellIndex, Crash, Obstacle, Rules, Segment, Setup, StepSet,
    snake::Stride,
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Twist::Mirror, StepSet::Collide, meet_image);
}

pub(in crate::rules) fn reflection(cell: Cell, size: BoardSize) -> Cell {
    Cell::new(i32::from(size.height) - 1 - cell.row, i32::from(size.width) - 1 - cell.column)
}

/// The middle of a mirrored board is where the two snakes would meet.
pub(in crate::rules) fn is_mirror_centre(cell: Cell, rules: &Rules) -> bool {
    rules.twists.has(Twist::Mirror) && reflection(cell, rules.size) == cell
}

/// Whether a head meets its image on this move, wherever the body lies.
pub(in crate::rules) fn meets_own_image(from: Cell, to: Cell, size: BoardSize) -> bool {
    [from, to].contains(&reflection(to, size))
}

pub(super) fn hits_image(
    stride: &Stride,
    body: &Body,
    size: BoardSize,
    index: &CellIndex,
    segments: &Query<(), With<Segment>>,
) -> bool {
    let stays = |segment| body.tail() != Some(segment) || stride.grows;
    let behind_image = index.solid(reflection(stride.to, size));
    meets_own_image(stride.from, stride.to, size)
        || behind_image.is_some_and(|solid| segments.contains(solid) && stays(solid))
}

fn meet_image(
    mut snakes: Query<(&mut Stride, &Body)>,
    segments: Query<(), With<Segment>>,
    index: Res<CellIndex>,
    setup: Res<Setup>,
) {
    for (mut stride, body) in snakes.iter_mut().filter(|(stride, _)| stride.crash.is_none()) {
        if hits_image(&stride, body, setup.rules.size, &index, &segments) {
            stride.crash =
                Some(Crash { obstacle: Obstacle::Rival, cell: stride.to, heading: stride.heading });
        }
    }
}
