//! A wall grows after every second food.

use bevy::prelude::*;

use super::sites::{Fixture, is_passage};
use crate::rules::{
    Body, Cell, CellPicker, Direction, Edges, Portal, Position, Progress, RestockSet, RuleSet,
    Setup, Stride, Wall, dice::Purpose, rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule = TwistModule::new("bricks", plugin);

fn plugin(rules: &mut RuleSet) {
    rules.restock(RestockSet::Walls, lay_brick);
}

const BRICK: Purpose = Purpose(5);
/// A brick is further than this from each head, in rows or in columns.
const HEAD_GAP: u32 = 2;

fn lay_brick(
    mut commands: Commands,
    snakes: Query<(&Stride, &Body)>,
    fixtures: Query<(), Or<(With<Wall>, With<Portal>, With<Fixture>)>>,
    picker: CellPicker,
    setup: Res<Setup>,
    progress: Res<Progress>,
) {
    let (size, edges, free) = (setup.rules.size, setup.rules.edges, picker.free_cells());
    let just_eaten = snakes.iter().filter(|(stride, _)| stride.eats_food()).count() as u32;
    let is_due = progress.foods_eaten / 2 > (progress.foods_eaten - just_eaten) / 2;
    if !is_due || progress.is_over() || size.width.min(size.height) < 3 {
        return;
    }

    let is_far = |cell: Cell| {
        let gaps = |body: &Body| size.gaps(cell, body.head_cell(), Edges::Wrap);
        snakes.iter().all(|(_, body)| gaps(body).iter().any(|&gap| gap > HEAD_GAP))
    };
    // With floor all round it, a brick can neither seal a cell off nor make a dead end.
    let is_floor = |cell: Cell| {
        let piece = free.index.solid(cell).or(free.index.item(cell));
        size.contains(cell) && piece.is_none_or(|piece| !fixtures.contains(piece))
    };
    let stands_alone = |cell: Cell| {
        Direction::ALL.into_iter().all(|way| {
            let side = size.neighbour(cell, way, edges);
            is_floor(side) && is_floor(size.neighbour(side, way.clockwise(), edges))
        })
    };
    let is_fit = |cell| is_far(cell) && stands_alone(cell) && !is_passage(&setup, cell);
    if let Some(cell) = free.pick_open(BRICK, progress.foods_eaten, is_fit) {
        commands.spawn((Wall, Position(cell)));
    }
}
