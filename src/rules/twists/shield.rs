//! Food is guarded on one to three sides. One of the others can always be reached.

use std::{cell::LazyCell, collections::VecDeque};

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
    is_implied: |it| it.level.pieces.iter().any(|it| matches!(it.piece, Piece::Guarded(_))),
    ..TwistModule::new("shield", plugin)
};

fn plugin(rules: &mut RuleSet) {
    rules.restock(RestockSet::Review, open_sealed_food);
    if rules.setup.rules.twists.has(Twist::Shield) {
        rules.restock(RestockSet::Review, guard_foods);
    }
}

/// No guard turns up within this many moves straight ahead of a head.
const CLEARANCE: usize = 3;
/// The search for a way out looks at no more cells, so its cost has a limit at any length.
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
    let mut paths = None;
    for (entity, &Position(cell), food, guards) in foods {
        let is_due = food.appeared == steps || (guards.is_some() && has_changed);
        if !is_due || !game.rules().size.contains(cell) {
            continue;
        }
        let paths = paths.get_or_insert_with(|| round_other_pieces(game));
        let has_moved = game.item::<Moved>(cell).is_some_and(|moved| moved.step == steps);
        let needed = LazyCell::new(|| needed_sides(game, cell));
        let is_fair = |guards: &Guarded| !has_moved || needed.iter().all(|it| !guards.contains(it));
        if guards.is_some_and(|it| is_fair(it) && paths.can_enter(cell)) {
            continue;
        }
        let ways_in = paths.approaches(cell, Directions::such_that(|_| true));
        match choose_guards(game, cell, ways_in, *needed) {
            Some(sides) => commands.entity(entity).insert(Guarded(sides)),
            None => commands.entity(entity).remove::<Guarded>(),
        };
    }
}

/// A level's guards give way only if there is nothing else to go for, as in a mode with other edges.
fn open_sealed_food(
    mut commands: Commands,
    game: GameView,
    placed: Query<Entity, (With<Placed>, With<Guarded>)>,
) {
    if placed.is_empty() || game.progress().is_over() || !game.has_changed_paths() {
        return;
    }
    let mut paths = round_other_pieces(game);
    let can_eat = game.foods().into_iter().any(|food| paths.can_enter(food));
    paths.heed_guards();
    let (crates, marks) = (game.cells_with::<Pushable>(), game.cells_with::<Mark>());
    if !can_eat && !paths.can_deliver_any(&crates, &marks) && !paths.is_spent() {
        placed.iter().for_each(|food| _ = commands.entity(food).remove::<Guarded>());
    }
}

/// Then no two foods can bar each other's way in.
fn round_other_pieces(game: GameView) -> Paths {
    let mut paths = Paths::of(game);
    paths.avoid(game.foods().into_iter().chain(game.cells_with::<Pushable>()));
    paths
}

/// The sides on which it would be unfair for a guard to turn up.
fn needed_sides(game: GameView, cell: Cell) -> Directions {
    let ahead = game.living().filter_map(|snake| side_ahead(snake, cell));
    ahead.chain(game.living().flat_map(|snake| only_ways_out(snake, cell).iter())).collect()
}

/// The side that a head is about to reach, if it goes straight on.
fn side_ahead(snake: SnakeView, cell: Cell) -> Option<Direction> {
    let heading = snake.part::<NextHeading>().0;
    let onward = |&from: &Cell| snake.game().destination(from, heading);
    let mut ahead = std::iter::successors(Some(snake.head()), onward).take(CLEARANCE + 1);
    ahead.any(|it| it == cell).then(|| heading.opposite())
}

/// The sides of a food that a snake comes to, if it is shut in. There are none if it has a way that
/// misses all food and lasts until its own body is gone from there.
///
/// No cell is tried twice, so it may overlook such a way, which only leaves more sides open.
fn only_ways_out(snake: SnakeView, food: Cell) -> Directions {
    let (game, coiled) = (snake.game(), snake.coiled() as usize);
    let (back, spawnable) = (snake.heading().opposite(), FreeCells::of(game).spawnable);
    let from_tail = snake.cells().rev().take(MOST_CELLS);
    let gone_after: HashMap<Cell, usize> = from_tail.zip(coiled + 1..).collect();
    let (mut sides, mut seen) = (Directions::default(), HashSet::new());
    let mut waiting = VecDeque::from([Visit { cell: snake.head(), steps: Some(0) }]);
    while seen.len() < MOST_CELLS
        && let Some(Visit { cell, steps }) = waiting.pop_back()
    {
        let outlasts = |wait: usize| steps.is_some_and(|steps| steps >= wait);
        if !seen.insert(cell) {
            continue;
        } else if outlasts(snake.length() + coiled) && spawnable.is_open(cell) {
            return Directions::default();
        }
        for way in Direction::ALL.into_iter().filter(|&way| steps != Some(0) || way != back) {
            let Some(to) = game.destination(cell, way) else { continue };
            if to == food {
                sides.insert(way.opposite());
            } else if gone_after.get(&to).is_some_and(|&wait| outlasts(wait)) {
                return Directions::default();
            } else if game.item::<Food>(to).is_some() {
                waiting.push_front(Visit { cell: to, steps: None });
            } else if !game.is_blocked(to) {
                waiting.push_back(Visit { cell: to, steps: steps.map(|steps| steps + 1) });
            }
        }
    }
    sides
}

struct Visit {
    cell: Cell,
    /// `None` beyond another food, which may be getting its guards just now. Such cells come last.
    steps: Option<usize>,
}

/// `None` if there is no fair way to guard it.
fn choose_guards(
    game: GameView,
    cell: Cell,
    ways_in: Directions,
    needed: Directions,
) -> Option<Directions> {
    let mut dice = FreeCells::of(game).dice_for(TWIST.name, cell, game.progress().steps, 0);
    let mut sides = Direction::ALL;
    for last in 1..sides.len() {
        sides.swap(last, dice.below(last as u32 + 1) as usize);
    }
    // Best of all is a side that no snake lies against.
    let is_clear = |side| game.destination(cell, side).is_some_and(|it| !game.is_blocked(it));
    let reachable = sides.into_iter().filter(|side| ways_in.contains(side.opposite()));
    let open = reachable.min_by_key(|&side| !is_clear(side))?;
    // A guard against a wall would change nothing.
    let has_floor = |side| Paths::from_heads(game, []).onward(cell, side).is_some();
    let others =
        sides.into_iter().filter(|&it| it != open && !needed.contains(it) && has_floor(it));
    let guards: Directions = others.take(1 + dice.below(3) as usize).collect();
    Some(guards).filter(|guards| !guards.is_empty())
}
