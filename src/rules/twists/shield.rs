//! Food is guarded on one to three sides. One of the others can always be reached.

use std::cell::LazyCell;

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use crate::rules::{
    Cell, Direction, Directions, Food, GameView, Guarded, Mark, Moved, NextHeading, Paths, Piece,
    Position, Pushable, RestockSet, RuleSet, SnakeView, Twist, picker::FreeCells, pieces::Placed,
    rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule = TwistModule {
    is_implied: |it| it.level.has_any(|piece| matches!(piece, Piece::Guarded(_))),
    ..TwistModule::new("shield", plugin)
};

fn plugin(rules: &mut RuleSet) {
    rules.restock(RestockSet::Review, open_sealed_food);
    if rules.setup.rules.twists.has(Twist::Shield) {
        rules.restock(RestockSet::Review, guard_foods);
    }
}

/// No guard turns up within this many moves straight ahead of a head.
const MOVES_AHEAD: usize = 3;
/// A snake with this much room is not shut in, so the search has a limit at any length.
const MOST_CELLS: usize = 1_000;

/// Guards stay as they are for as long as they leave a way in.
fn guard_foods(
    mut commands: Commands,
    game: GameView,
    foods: Query<(Entity, &Position, &Food, Option<&Guarded>), Without<Placed>>,
) {
    if game.progress().is_over() {
        return;
    }
    let (steps, has_changed) = (game.progress().steps, game.has_changed_paths());
    let foods = foods.iter().sort_by_key::<&Position, _>(|position| position.0);
    let (mut paths, is_anyone_shut_in) = (None, LazyCell::new(|| game.living().any(is_shut_in)));
    for (entity, &Position(cell), food, guards) in foods {
        let is_due = food.appeared == steps || (guards.is_some() && has_changed);
        if !is_due || !game.rules().size.contains(cell) {
            continue;
        }
        let paths = paths.get_or_insert_with(|| paths_avoiding_pieces(game));
        let has_moved = game.item::<Moved>(cell).is_some_and(|moved| moved.step == steps);
        let threatened = threatened_sides(game, cell);
        let spares_heads = |guards: &Guarded| threatened.iter().all(|it| !guards.contains(it));
        let is_fair = |guards| !has_moved || (spares_heads(guards) && !*is_anyone_shut_in);
        if guards.is_some_and(|it| is_fair(it) && paths.can_enter(cell)) {
            continue;
        }
        let ways_in = paths.approaches(cell, Directions::such_that(|_| true));
        match choose_guards(game, cell, ways_in, threatened).filter(|_| !*is_anyone_shut_in) {
            Some(sides) => commands.entity(entity).insert(Guarded(sides)),
            None => commands.entity(entity).remove::<Guarded>(),
        };
    }
}

/// A level's guards give way only if there is nothing else to go for, as in a mode with other edges.
fn open_sealed_food(
    mut commands: Commands,
    game: GameView,
    placed: Query<Entity, (With<Placed>, With<Guarded>, With<Food>)>,
) {
    if placed.is_empty() || game.progress().is_over() || !game.has_changed_paths() {
        return;
    }
    let mut paths = paths_avoiding_pieces(game);
    let can_eat = game.foods().into_iter().any(|food| paths.can_enter(food));
    paths.heed_guards();
    let (crates, marks) = (game.cells_with::<Pushable>(), game.cells_with::<Mark>());
    if !can_eat && !paths.can_deliver_any(&crates, &marks) && !paths.is_spent() {
        placed.iter().for_each(|food| _ = commands.entity(food).remove::<Guarded>());
    }
}

/// Ways that pass over no food or crate, so that no two foods can bar each other's way in.
fn paths_avoiding_pieces(game: GameView) -> Paths {
    let mut paths = Paths::of(game);
    paths.avoid(game.foods().into_iter().chain(game.cells_with::<Pushable>()));
    paths
}

/// The sides that a head is about to reach, if it goes straight on.
fn threatened_sides(game: GameView, cell: Cell) -> Directions {
    let side = |snake: SnakeView| {
        let heading = snake.part::<NextHeading>().0;
        let onward = |&from: &Cell| game.destination(from, heading);
        let mut ahead = std::iter::successors(Some(snake.head()), onward).take(MOVES_AHEAD + 1);
        ahead.any(|it| it == cell).then(|| heading.opposite())
    };
    game.living().filter_map(side).collect()
}

/// Whether a snake may have to eat to get out: no way that misses all food lasts until all of its
/// body has moved on. No cell is tried twice, so a way may be overlooked, which only spares a guard.
fn is_shut_in(snake: SnakeView) -> bool {
    let (game, coiled) = (snake.game(), snake.coiled() as usize);
    let (back, spawnable) = (snake.heading().opposite(), FreeCells::of(game).spawnable);
    let from_tail = snake.cells().rev().take(MOST_CELLS);
    let gone_after: HashMap<Cell, usize> = from_tail.zip(coiled + 1..).collect();
    let (mut seen, mut waiting) = (HashSet::new(), vec![(snake.head(), 0)]);
    while let Some((cell, steps)) = waiting.pop() {
        if !seen.insert(cell) {
            continue;
        }
        let has_got_out = steps >= snake.length() + coiled && spawnable.is_open(cell);
        if has_got_out || seen.len() == MOST_CELLS {
            return false;
        }
        let is_free = |to: &Cell| match gone_after.get(to) {
            Some(&wait) => wait <= steps + 1,
            None => !game.is_blocked(*to) && game.item::<Food>(*to).is_none(),
        };
        let ways = Direction::ALL.into_iter().filter(|&way| steps > 0 || way != back);
        let onward = ways.filter_map(|way| game.destination(cell, way)).filter(is_free);
        waiting.extend(onward.map(|to| (to, steps + 1)));
    }
    true
}

/// `None` if there is no fair way to guard it.
fn choose_guards(
    game: GameView,
    cell: Cell,
    ways_in: Directions,
    threatened: Directions,
) -> Option<Directions> {
    let mut dice = FreeCells::of(game).dice_for(TWIST.name, cell, game.progress().steps, 0);
    let mut sides = Direction::ALL;
    dice.shuffle(&mut sides);
    // Best of all is a side that no snake lies against.
    let is_clear = |side| game.destination(cell, side).is_some_and(|it| !game.is_blocked(it));
    let reachable = sides.into_iter().filter(|side| ways_in.contains(side.opposite()));
    let open = reachable.min_by_key(|&side| !is_clear(side))?;
    // A guard against a wall would change nothing.
    let has_floor = |side| Paths::from_heads(game, []).onward(cell, side).is_some();
    let others =
        sides.into_iter().filter(|&it| it != open && !threatened.contains(it) && has_floor(it));
    let guards: Directions = others.take(1 + dice.below(3) as usize).collect();
    Some(guards).filter(|guards| !guards.is_empty())
}
