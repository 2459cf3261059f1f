//! Food appears whenever there is none, and a board with no room for it is won.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    Body, Cell, CellPicker, Crash, Dropped, Food, FoodSlot, GivesWay, Objective, Outcome, Piece,
    Position, Progress, RestockSet, RuleSet, Setup, dice::Purpose,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.init_resource::<FoodSource>();
    rules.restock(RestockSet::Food, place_food.run_if(lacks_food));
}

pub(super) const FOOD: Purpose = Purpose(1);

/// Where food comes from.
#[derive(Resource, Debug, Default, Clone, Hash)]
pub(super) enum FoodSource {
    /// Free cells picked by the game's seed.
    #[default]
    Seeded,
    /// These cells in order, free or not. A full board does not win such a game.
    Listed(VecDeque<Cell>),
}

pub(super) fn lacks_food(
    foods: Query<(), (Or<(With<Food>, With<FoodSlot>)>, Without<Dropped>)>,
) -> bool {
    foods.is_empty()
}

/// No more could be eaten, so a goal of more is excused. No other goal is.
fn is_won_when_full(Setup { level, party, .. }: &Setup) -> bool {
    matches!(level.objective(), None | Some(Objective::Foods(_)))
        && !level.has(Piece::Exit)
        && party.is_none()
}

fn place_food(
    mut commands: Commands,
    passing: Query<(Entity, &Position), With<GivesWay>>,
    bodies: Query<&Body, Without<Crash>>,
    positions: Query<&Position>,
    mut source: ResMut<FoodSource>,
    mut progress: ResMut<Progress>,
    picker: CellPicker,
) {
    if progress.is_over() {
        return;
    }
    if let FoodSource::Listed(cells) = &mut *source {
        if let Some(cell) = cells.pop_front() {
            commands.spawn(Food::at(cell, progress.steps));
        }
        return;
    }

    let free = picker.free_cells();
    let mut tails = positions.iter_many(bodies.iter().filter_map(Body::tail));
    // One that a snake lies on, or has left behind for good, makes no room.
    let passing = passing.iter().filter(|&(piece, &Position(cell))| {
        let is_bare = free.index.solid(cell) == Some(piece) || !free.index.is_covered(cell);
        is_bare && free.spawnable.is_reachable(cell)
    });
    if let Some(cell) = free.pick_any(FOOD, progress.foods_eaten) {
        commands.spawn(Food::at(cell, progress.steps));
    } else if let Some((piece, position)) = passing.min_by_key(|(_, at)| at.0) {
        commands.entity(piece).despawn();
        commands.spawn(Food::at(position.0, progress.steps));
    } else if is_won_when_full(free.setup) && tails.all(|tail| free.spawnable.is_reachable(tail.0))
    {
        // A snake that is only partly through a one-way portal is trapped, and has filled nothing.
        progress.outcome = Some(Outcome::Won);
    }
}
