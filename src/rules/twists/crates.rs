//! A crate and a mark stand in place of food. Pushed onto a mark, a crate becomes food. One that
//! can no longer get to a mark moves elsewhere.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::sites::MOST_COVERED;
use crate::{
    locale::phrase,
    rules::{
        BoardSize, Cell, CellIndex, Direction, Food, FoodSlot, GameView, Mark, Moved, Paths, Piece,
        Position, Progress, Pushable, RestockSet, RuleSet, StepSet, Stride, Twist, Uncrushable,
        dice::Purpose,
        picker::FreeCells,
        pieces::Placed,
        rule_set::{Clash, TwistModule},
    },
};

pub(super) const TWIST: TwistModule = TwistModule {
    clashes: &[Clash { with: Twist::Portal, reason: || phrase!("error-clash-crates-portal") }],
    is_implied: |it| it.level.has(Piece::Mark),
    ..TwistModule::new("crates", plugin)
};

fn plugin(rules: &mut RuleSet) {
    rules.save::<Unpacked>();
    rules.add(StepSet::Score, unpack_on_marks);
    if rules.setup.rules.twists.has(Twist::Crates) {
        rules.restock(RestockSet::Replace, pack_new_food);
    }
    // A puzzle has undo instead.
    if !rules.setup.level.is_puzzle() {
        rules.restock(RestockSet::Motion, move_stuck_crates);
    }
    rules.restock(RestockSet::Motion, clear_spare_marks);
}

/// A crate is put no further than this from a mark, in rows and in columns,
const REACH: i32 = 5;
/// and no nearer than this to a head, in moves.
const HEAD_DISTANCE: u32 = 3;
/// After this many places from which no way is found, it is plain food.
const TRIES: u32 = 6;

/// This food has come out of a crate, and this was the last move of that.
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Unpacked(pub Moved);

fn unpack_on_marks(
    mut commands: Commands,
    crates: Query<
        (Entity, &Position, &Moved, Has<Placed>, Has<Uncrushable>),
        (With<Pushable>, With<FoodSlot>),
    >,
    marks: Query<(), With<Mark>>,
    index: Res<CellIndex>,
    progress: Res<Progress>,
) {
    for (entity, &Position(cell), &moved, is_placed, is_uncrushable) in &crates {
        if let Some(mark) = index.item(cell).filter(|&item| marks.contains(item)) {
            commands.entity(mark).despawn();
            commands.entity(entity).despawn();
            commands
                .spawn((Food::at(cell, progress.steps), Unpacked(moved)))
                .insert_if(Placed, || is_placed)
                .insert_if(Uncrushable, || is_uncrushable);
        }
    }
}

fn pack_new_food(
    mut commands: Commands,
    game: GameView,
    foods: Query<(Entity, &Position, &Food), (With<FoodSlot>, Without<Placed>, Without<Unpacked>)>,
) {
    let step = game.progress().steps;
    let (mut laid, mut paths) = (Vec::new(), Paths::of(game));
    for (entity, &Position(mark), food) in foods.iter().sort_by_key::<&Position, _>(|it| it.0) {
        if food.appeared == step
            && let Some(cell) = place_for_crate(&mut paths, mark, &laid)
        {
            commands.entity(entity).despawn();
            commands.spawn((Mark, Position(mark)));
            commands.spawn((
                Pushable,
                FoodSlot,
                Position(cell),
                Moved { from: Cell::NOWHERE, step },
            ));
            laid.push(cell);
        }
    }
}

fn move_stuck_crates(mut commands: Commands, game: GameView) {
    if !game.has_changed_paths() || game.progress().is_over() {
        return;
    }
    let (step, mut marks) = (game.progress().steps, game.cells_with::<Mark>());
    let (mut laid, mut paths) = (Vec::new(), Paths::of(game));
    for from in stuck_crates(game, &marks) {
        let Some(entity) = game.index().solid(from) else { continue };
        marks.sort_by_key(|&mark| Reverse(game.distance(from, mark)));
        let mut nearest = marks.iter().rev().take(TRIES as usize);
        if let Some(cell) = nearest.find_map(|&mark| place_for_crate(&mut paths, mark, &laid)) {
            commands.entity(entity).insert((Position(cell), Moved { from, step }));
            laid.push(cell);
            continue;
        }
        // With nowhere to go, it and a mark give way to plain food.
        let mark = marks.pop().and_then(|mark| game.index().item(mark));
        mark.into_iter().chain([entity]).for_each(|it| commands.entity(it).despawn());
        let purpose = Purpose::named(TWIST.name);
        let cell = FreeCells::of(game).pick_open(purpose, step as u32, |it| !laid.contains(&it));
        // Where all must be eaten, it is still one of those.
        let must_be_eaten = game.world().entity(entity).contains::<Uncrushable>();
        commands
            .spawn(Food::at(cell.unwrap_or(from), step))
            .insert_if((Placed, Uncrushable), || must_be_eaten);
        laid.extend(cell);
    }
}

fn stuck_crates(game: GameView, marks: &[Cell]) -> Vec<Cell> {
    let (mut crates, mut paths) = (game.cells_with::<Pushable>(), Paths::of(game));
    // A level with no marks has crates that are only for pushing.
    crates.retain(|&cell| game.solid(cell).is_some_and(|it| it.contains::<FoodSlot>()));
    let pushed = Vec::from_iter(game.living().filter_map(|it| it.part::<Stride>().pushes_to()));
    crates.sort_by_key(|cell| !pushed.contains(cell));
    // Only the first has the whole budget. The others are left as they are once it is spent.
    let is_stuck = |&(place, cell): &(usize, Cell)| {
        !paths.can_deliver(cell, marks) && (place == 0 || !paths.is_spent())
    };
    let stuck = crates.iter().copied().enumerate().filter(is_stuck).map(|(_, cell)| cell);
    let stuck = Vec::from_iter(stuck);

    // One that is only in another's way can wait its turn, unless they all are.
    let are_jammed = stuck.is_empty()
        && crates.len() > 1
        && !paths.can_deliver_any(&crates, marks)
        && !paths.is_spent();
    if are_jammed { vec![crates[0]] } else { stuck }
}

fn clear_spare_marks(
    mut commands: Commands,
    crates: Query<(), With<Pushable>>,
    marks: Query<Entity, With<Mark>>,
) {
    if crates.is_empty() {
        marks.iter().for_each(|mark| commands.entity(mark).despawn());
    }
}

/// A free cell from which a crate can be pushed to this mark.
fn place_for_crate(paths: &mut Paths, mark: Cell, laid: &[Cell]) -> Option<Cell> {
    let game = paths.game;
    let (rules, free) = (game.rules(), FreeCells::of(game));
    let covered: usize = game.snakes().map(|snake| snake.length()).sum();
    // On a crowded board there would be no room to go round a crate.
    if !rules.size.contains(mark) || covered > game.floor_area() * MOST_COVERED / 100 {
        return None;
    }
    let is_free = |cell| rules.size.contains(cell) && free.is_free(cell) && !laid.contains(&cell);
    let is_fair = |cell: Cell| {
        let has_room = |way: Direction| {
            [way, way.opposite()].iter().all(|&it| game.destination(cell, it).is_some_and(is_free))
        };
        is_free(cell)
            && (has_room(Direction::Up) || has_room(Direction::Left))
            && game.living().all(|it| game.distance(it.head(), cell) >= HEAD_DISTANCE)
    };
    let around = BoardSize::new(2 * REACH as u16 + 1, 2 * REACH as u16 + 1);
    let on_board = |it: Cell| Cell::new(mark.row + it.row - REACH, mark.column + it.column - REACH);

    paths.avoid(game.cells_with::<Pushable>().into_iter().chain(laid.iter().copied()));
    (0..TRIES).find_map(|attempt| {
        let dice = free.dice_for(TWIST.name, mark, game.progress().steps, attempt);
        let cell = on_board(dice.pick_cell(around, |it| is_fair(on_board(it)))?);
        paths.can_deliver(cell, &[mark]).then_some(cell)
    })
}
