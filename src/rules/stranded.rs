//! When a snake takes a portal with no way back, the food follows it.

use bevy::prelude::*;

use super::{
    AddRule, Body, Cell, Crash, Food, Part, Position, Seat, Setup, StepSet, food::Pantry,
    pasture::Pasture, warps::Warps,
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Part::Stranded, StepSet::Score, clear_stranded_food);
}

/// What is cleared here is restocked in the same step.
fn clear_stranded_food(
    mut commands: Commands,
    mut pasture: ResMut<Pasture>,
    snakes: Query<(&Seat, &Body), Without<Crash>>,
    foods: Query<(Entity, &Position), With<Food>>,
    pantry: Res<Pantry>,
    setup: Res<Setup>,
    warps: Res<Warps>,
) {
    if snakes.iter().all(|(_, body)| pasture.is_returnable(body.head_cell())) {
        return;
    }
    let heads: Vec<Cell> = snakes.iter().sort::<&Seat>().map(|(_, it)| it.head_cell()).collect();
    *pasture = Pasture::of(&setup, &warps, &heads);
    if let Pantry::Seeded = *pantry {
        for (food, _) in foods.iter().filter(|(_, at)| !pasture.is_reachable(at.0)) {
            commands.entity(food).despawn();
        }
    }
}
