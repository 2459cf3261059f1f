//! Food appears whenever there is none, and a board with no room for it is won.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    AddRule, Body, Bonus, Cell, Crash, Outcome, Part, Position, Progress, Stock, dice::Purpose,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pantry>();
    app.add_stocking(Part::Core, restock_food);
}

/// Something to eat, which makes a snake one longer.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Food {
    /// The game's step count when it appeared.
    pub appeared: u64,
}

/// Where food comes from.
#[derive(Resource, Default)]
pub(super) enum Pantry {
    /// Free cells picked by the game's seed.
    #[default]
    Seeded,
    /// These cells in order, free or not. Such a game is never won.
    Listed(VecDeque<Cell>),
}

fn restock_food(
    mut commands: Commands,
    foods: Query<(), With<Food>>,
    bonuses: Query<(Entity, &Position), With<Bonus>>,
    bodies: Query<&Body, Without<Crash>>,
    positions: Query<&Position>,
    mut pantry: ResMut<Pantry>,
    mut progress: ResMut<Progress>,
    stock: Stock,
) {
    if !foods.is_empty() || progress.is_over() {
        return;
    }
    let food = Food { appeared: progress.steps };

    if let Pantry::Listed(cells) = &mut *pantry {
        if let Some(cell) = cells.pop_front() {
            commands.spawn((food, Position(cell)));
        }
        return;
    }

    let tails = || positions.iter_many(bodies.iter().filter_map(Body::tail));
    if let Some(cell) = stock.pick(Purpose::Food, progress.foods_eaten) {
        commands.spawn((food, Position(cell)));
    } else if let Some((bonus, &position)) = bonuses.iter().next() {
        // The last cell goes to the food, so a bonus never stands in the way of a win.
        commands.entity(bonus).despawn();
        commands.spawn((food, position));
    } else if tails().all(|tail| stock.spawnable.is_reachable(tail.0)) {
        // A snake that is only partly through a one-way portal is trapped, and has filled nothing.
        progress.outcome = Some(Outcome::Won);
    }
}
