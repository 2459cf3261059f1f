//! When a snake takes a portal with no way back, the food follows it.

use bevy::prelude::*;

use super::{
    AddRule, Body, Bonus, Cell, Crash, Food, Part, Position, Seat, Setup, StepSet, food::Pantry,
    spawnable::SpawnableCells, warps::Warps,
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Part::Stranded, StepSet::Score, clear_stranded_food);
}

/// What is cleared here is restocked in the same step.
fn clear_stranded_food(
    mut commands: Commands,
    mut spawnable: ResMut<SpawnableCells>,
    snakes: Query<(&Seat, &Body), Without<Crash>>,
    meals: Query<(Entity, &Position), Or<(With<Food>, With<Bonus>)>>,
    pantry: Res<Pantry>,
    setup: Res<Setup>,
    warps: Res<Warps>,
) {
    if snakes.iter().all(|(_, body)| spawnable.is_returnable(body.head_cell())) {
        return;
    }
    let heads: Vec<Cell> = snakes.iter().sort::<&Seat>().map(|(_, it)| it.head_cell()).collect();
    *spawnable = SpawnableCells::of(&setup, &warps, &heads);
    if let Pantry::Seeded = *pantry {
        for (meal, _) in meals.iter().filter(|(_, at)| !spawnable.is_reachable(at.0)) {
            commands.entity(meal).despawn();
        }
    }
}
