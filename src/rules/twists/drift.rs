//! Food moves along the diagonals, and bounces.

use bevy::prelude::*;

use super::{Twist, is_mirror_centre};
use crate::rules::{
    AddRule, Cell, CellIndex, Food, GameView, Position, Revision, Setup, StepSet,
    spawnable::SpawnableCells,
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Twist::Drift, StepSet::Restock, drift);
}

/// Food rests between moves, so that a snake can catch it.
const STEPS_A_MOVE: u64 = 3;

/// A food's last move.
#[derive(Component, Clone, Copy)]
pub(crate) struct Drift {
    pub from: Cell,
    pub step: u64,
}

/// Exclusive, since each food must see where the one before it went.
fn drift(world: &mut World) {
    let game = GameView::new(world);
    let (step, size) = (game.progress().steps, game.rules().size);
    if !step.is_multiple_of(STEPS_A_MOVE) || game.progress().is_over() {
        return;
    }
    for (from, _) in game.pieces::<Food>().into_iter().filter(|(_, food)| food.appeared < step) {
        let index = world.resource::<CellIndex>();
        let Some(food) = index.item(from) else {
            continue;
        };
        let (down, across) = match world.get::<Drift>(food) {
            Some(last) => (from.row - last.from.row, from.column - last.from.column),
            None => (from.row % 2 * 2 - 1, from.column % 2 * 2 - 1),
        };
        let bounces = [(down, across), (-down, across), (down, -across), (-down, -across)];
        let setup = world.resource::<Setup>();
        let is_deadly =
            |to| setup.revision >= Revision::NO_ENDLESS_GAMES && is_mirror_centre(to, &setup.rules);
        let is_clear = |&to: &Cell| {
            size.contains(to)
                && index.is_free(to)
                && world.resource::<SpawnableCells>().is_open(to)
                && !is_deadly(to)
        };
        let to = bounces
            .map(|(down, across)| Cell::new(from.row + down, from.column + across))
            .into_iter()
            .find(is_clear);
        if let Some(to) = to {
            world.entity_mut(food).insert((Position(to), Drift { from, step }));
        }
    }
}
