//! When a snake takes a portal with no way back, the food follows it.

use bevy::prelude::*;

use super::{
    Body, Bonus, Cell, Crash, Food, Position, RestockSet, Revision, Seat, Setup, food::FoodSource,
    move_rules::MoveRules, rule_set::RuleModule, spawnable::SpawnableCells,
};

pub(super) const MODULE: RuleModule = RuleModule {
    is_needed: |it| {
        // Where no other food comes, what was taken away would count as eaten.
        !it.level.portals.is_empty()
            && it.revision >= Revision::NO_ENDLESS_GAMES
            && it.level.has_random_food()
    },
    is_revised: |setup| !setup.level.portals.is_empty(),
    plugin: |rules| rules.restock(RestockSet::Clear, clear_stranded_food),
};

fn clear_stranded_food(
    mut commands: Commands,
    mut spawnable: ResMut<SpawnableCells>,
    snakes: Query<(&Seat, &Body), Without<Crash>>,
    meals: Query<(Entity, &Position), Or<(With<Food>, With<Bonus>)>>,
    source: Res<FoodSource>,
    setup: Res<Setup>,
    moves: Res<MoveRules>,
) {
    if snakes.iter().all(|(_, body)| spawnable.is_returnable(body.head_cell())) {
        return;
    }
    let heads: Vec<Cell> = snakes.iter().sort::<&Seat>().map(|(_, it)| it.head_cell()).collect();
    *spawnable = SpawnableCells::of(&setup, &moves, &heads);
    if let FoodSource::Seeded = *source {
        for (meal, _) in meals.iter().filter(|(_, at)| !spawnable.is_reachable(at.0)) {
            commands.entity(meal).despawn();
        }
    }
}
