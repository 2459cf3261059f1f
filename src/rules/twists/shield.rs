//! Food is guarded on one to three sides. One of the others can always be reached.

use bevy::prelude::*;

use crate::rules::{
    Cell, Direction, Directions, Food, GameView, Guarded, Moved, Paths, Pose, Position, Pushable,
    RestockSet, RuleSet, SnakeView, dice::Purpose, picker::FreeCells, pieces::Placed,
    rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule = TwistModule::new("shield", plugin);

fn plugin(rules: &mut RuleSet) {
    rules.restock(RestockSet::Review, guard_foods);
}

/// No guard turns up within this many moves straight ahead of a head.
const CLEARANCE: usize = 3;

/// Guards stay as they are for as long as they leave a way in.
fn guard_foods(
    mut commands: Commands,
    game: GameView,
    foods: Query<(Entity, &Position, &Food, Option<&Guarded>), Without<Placed>>,
) {
    let steps = game.progress().steps;
    let has_changed = game.has_changed_paths();
    let is_due =
        |food: &Food, guards: Option<_>| food.appeared == steps || guards.is_some() && has_changed;
    if !foods.iter().any(|(_, _, food, guards)| is_due(food, guards)) {
        return;
    }
    let heads: Vec<Pose> = game.living().map(Pose::from).collect();
    for (entity, &Position(cell), _, guards) in foods.iter().filter(|it| is_due(it.2, it.3)) {
        // Then no two foods can bar each other's way in.
        let mut paths = Paths::new(game);
        paths.avoided = [game.foods(), game.cells_with::<Pushable>()].concat();
        let threatened = threatened_sides(game, cell);
        let has_moved = game.item::<Moved>(cell).is_some_and(|moved| moved.step == steps);
        let is_fair =
            |guards: &Guarded| !has_moved || threatened.iter().all(|it| !guards.contains(it));
        if guards.is_some_and(|it| is_fair(it) && paths.can_enter(&heads, cell, **it)) {
            continue;
        }
        let ways_in = paths.approaches(&heads, cell);
        match choose_guards(game, cell, ways_in, threatened) {
            Some(sides) => commands.entity(entity).insert(Guarded(sides)),
            None => commands.entity(entity).remove::<Guarded>(),
        };
    }
}

/// The sides that a head is about to reach, if it goes straight on.
fn threatened_sides(game: GameView, cell: Cell) -> Directions {
    let side = |snake: SnakeView| {
        let onward = |&from: &Cell| game.destination(from, snake.heading());
        let mut ahead = std::iter::successors(Some(snake.head()), onward).take(CLEARANCE + 1);
        ahead.any(|it| it == cell).then(|| snake.heading().opposite())
    };
    game.living().filter_map(side).collect()
}

/// `None` if there is no fair way to guard it.
fn choose_guards(
    game: GameView,
    cell: Cell,
    ways_in: Directions,
    threatened: Directions,
) -> Option<Directions> {
    let number = (game.progress().steps as u32) << 14 ^ game.rules().size.number(cell) as u32;
    let mut dice = FreeCells::of(game).dice(Purpose::named(TWIST.name), number);
    let mut sides = Direction::ALL;
    for last in 1..sides.len() {
        sides.swap(last, dice.below(last as u32 + 1) as usize);
    }
    // Best of all is a side that no snake lies against.
    let is_clear = |side| game.destination(cell, side).is_some_and(|it| !game.is_blocked(it));
    let reachable = sides.into_iter().filter(|side| ways_in.contains(side.opposite()));
    let open = reachable.min_by_key(|&side| !is_clear(side))?;
    let others = sides.into_iter().filter(|&side| side != open && !threatened.contains(side));
    let guards: Directions = others.take(1 + dice.below(3) as usize).collect();
    Some(guards).filter(|guards| !guards.is_empty())
}
