//! What must hold after every step of a game, for the property tests to assert.

use std::collections::{BTreeMap, HashSet};

use bevy::prelude::{Entity, Has, World};
use copperhead::{Cell, Direction, rules::*};

/// Takes a step, and holds what each snake does against what its preview said.
pub fn step_as_previewed(game: &mut Simulation, headings: &[Direction]) {
    let view = game.view();
    let before = Vec::from_iter(view.snakes().zip(headings).map(|(snake, &way)| {
        Some((snake.preview(way)?, snake.score())).filter(|_| snake.crash().is_none())
    }));
    let has_rivals = view.snakes().count() > 1;
    headings.iter().enumerate().for_each(|(seat, &way)| game.steer(seat, way));
    game.step();

    let mut strides = game.world().try_query::<(&Seat, &Stride)>().unwrap();
    for (seat, (snake, before)) in game.view().snakes().zip(before).enumerate() {
        let Some((preview, score)) = before else { continue };
        let taken = strides.iter(game.world()).find(|(it, _)| it.0 == seat).map(|(_, it)| *it);
        let is_stopped_by_rival = match taken {
            Some(stride) => stride.halts && !preview.halts,
            None => snake.crash().unwrap().obstacle == Obstacle::Rival && preview.crash.is_none(),
        };
        if has_rivals && is_stopped_by_rival {
            continue;
        }
        assert_eq!(snake.crash(), preview.crash);
        if let Some(stride) = taken {
            let outline = |it: Stride| (it.heading, it.to, it.halts, it.meal(), it.pushes_to());
            assert_eq!(outline(stride), outline(preview));
            // Either end, since a twist may have turned it round.
            assert!([snake.head(), snake.cells().last().unwrap()].contains(&preview.to));
            let has_scored = matches!(preview.meal(), Some(Meal::Food(_) | Meal::Bonus(_)));
            assert_eq!(snake.score() > score, has_scored);
        }
    }
}

/// The index says just what the entities do: a cell has one solid at most, and one item.
pub fn assert_index_matches_entities(game: &Simulation) {
    let world = game.world();
    let index = world.resource::<CellIndex>();
    let mut query = world.try_query::<(Entity, &Position, Has<Solid>)>().unwrap();
    let mut taken = HashSet::new();
    for (entity, &Position(cell), is_solid) in query.iter(world) {
        let indexed = if is_solid { index.solid(cell) } else { index.item(cell) };
        let is_passable = world.entity(entity).contains::<Passable>();
        assert_eq!(indexed == Some(entity), !is_passable, "{cell}");
        taken.insert(cell);
    }
    assert!(game.view().rules().size.cells().all(|it| index.is_free(it) != taken.contains(&it)));
    // Only an enemy walks over food.
    let covers = game.view().foods().into_iter().filter_map(|food| index.solid(food));
    let names = covers.map(|solid| world.get::<Obstacle>(solid));
    assert!(names.into_iter().all(|it| matches!(it, Some(Obstacle::Patrol | Obstacle::Enemy))));
}

/// A stricter check of the index, for games in which only a mark shares its cell.
pub fn assert_index_has_one_piece_a_cell(world: &World) {
    let mut placed = BTreeMap::new();
    let mut query = world.try_query::<(Entity, &Position, Has<Mark>)>().unwrap();
    for (entity, position, is_mark) in query.iter(world) {
        let other = placed.insert((position.0, is_mark), entity);
        assert_eq!(other, None, "two things on {}", position.0);
    }
    let index = world.resource::<CellIndex>();
    for cell in GameView::new(world).rules().size.cells() {
        let indexed = Vec::from_iter(index.solid(cell).into_iter().chain(index.item(cell)));
        let found = [false, true].into_iter().filter_map(|is_mark| placed.get(&(cell, is_mark)));
        assert_eq!(indexed, Vec::from_iter(found.copied()), "{cell}");
    }
}

pub fn assert_invariants(game: &Simulation) {
    assert_index_matches_entities(game);
    let view = game.view();
    for snake in view.snakes() {
        assert_eq!(snake.cells().next(), Some(snake.head()));
        assert!(snake.cells().all(|cell| view.rules().size.contains(cell)));
    }
    let [crates, marks] = [view.cells_with::<Pushable>(), view.cells_with::<Mark>()];
    assert!(view.progress().is_over() || !goals(view).is_empty() || !crates.is_empty());
    assert!(crates.len() <= marks.len());
    assert!(view.pieces::<Guarded>().iter().all(|(_, it)| (1..=3).contains(&it.iter().count())));
}

/// What a snake eats to get on: food, or a key to some.
pub fn goals(view: GameView) -> Vec<Cell> {
    let edibles = view.pieces::<Edible>().into_iter().filter(|(_, edible)| edible.growth >= 0);
    edibles.map(|(cell, _)| cell).filter(|&cell| view.bonus() != Some(cell)).collect()
}

/// What is solid, and does not go with time or when a head comes.
fn lasting_obstacles(view: GameView) -> Vec<Cell> {
    let passing = view.pieces::<Obstacle>().into_iter();
    let passing =
        passing.filter(|(_, it)| matches!(it, Obstacle::Hedge | Obstacle::Mine | Obstacle::Crate));
    let mut passing = HashSet::<_>::from_iter(passing.map(|(cell, _)| cell));
    passing.extend(view.cells_with::<Segment>());
    view.cells_with::<Solid>().into_iter().filter(|cell| !passing.contains(cell)).collect()
}

/// Whether some food could be eaten, or some crate be brought to a mark, with time for the body to
/// move out of the way. It tries every move, and shares no code with the rules' own searches.
pub fn has_goal_in_reach(view: GameView) -> bool {
    has_goal_in_reach_facing(view, view.snake().heading())
}

pub fn has_goal_in_reach_facing(view: GameView, heading: Direction) -> bool {
    let (walls, marks, guards) =
        (lasting_obstacles(view), view.cells_with::<Mark>(), view.pieces::<Guarded>());
    let (foods, size) = (goals(view), view.rules().size);
    let image = |it: Cell| {
        Cell::new(i32::from(size.height) - 1 - it.row, i32::from(size.width) - 1 - it.column)
    };
    let has_mirror = view.rules().twists.has(Twist::Mirror);
    let onward = |from, way| view.destination(from, way).filter(|to| !walls.contains(to));

    let crates = view.cells_with::<Pushable>().into_iter().map(Some).chain([None]);
    let mut waiting = Vec::from_iter(crates.map(|it| (view.snake().head(), heading, it)));
    let mut seen = HashSet::new();
    while let Some((from, heading, pushed)) = waiting.pop() {
        for way in [heading, heading.clockwise(), heading.anticlockwise()] {
            let is_allowed = |&to: &Cell| {
                let is_guarded =
                    guards.iter().any(|(at, it)| *at == to && it.contains(way.opposite()));
                let meets_image = has_mirror && [from, to].contains(&image(to));
                !is_guarded && !meets_image
            };
            let Some(to) = onward(from, way).filter(is_allowed) else { continue };
            let moved = if pushed == Some(to) { onward(to, way) } else { pushed };
            if foods.contains(&to) || moved.is_some_and(|it| marks.contains(&it)) {
                return true;
            }
            if moved.is_some() == pushed.is_some() && seen.insert((to, way, moved)) {
                waiting.push((to, way, moved));
            }
        }
    }
    false
}
