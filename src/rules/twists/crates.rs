//! A crate and a mark stand in place of food. Pushed onto a mark, a crate becomes food. One that
//! can no longer get to a mark moves elsewhere.

use bevy::prelude::*;

use crate::rules::{
    BoardSize, Cell, CellIndex, Direction, Food, FoodSlot, GameView, Mark, Moved, Paths, Piece,
    Pose, Position, Progress, Pushable, RestockSet, RuleSet, StepSet, Twist, dice::Purpose,
    picker::FreeCells, pieces::Placed, rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule = TwistModule {
    is_implied: |it| {
        it.level.pieces.iter().any(|it| matches!(it.piece, Piece::Crate | Piece::Mark))
    },
    ..TwistModule::new("crates", plugin)
};

fn plugin(rules: &mut RuleSet) {
    rules.save::<Unpacked>();
    rules.add(StepSet::Score, unpack_on_marks);
    if rules.setup.rules.twists.has(Twist::Crates) {
        rules.restock(RestockSet::Replace, pack_new_food);
    }
    rules.restock(RestockSet::Motion, (move_stuck_crates, clear_spare_marks).chain());
}

/// A crate is put no further than this from a mark, in rows and in columns,
const REACH: i32 = 5;
/// and no nearer than this to a head, in moves.
const CLEARANCE: u32 = 3;
/// After this many places from which no way is found, it is plain food.
const TRIES: u32 = 6;

/// This food has come out of a crate, and this was the last move of that.
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Unpacked(pub Moved);

fn unpack_on_marks(
    mut commands: Commands,
    crates: Query<(Entity, &Position, &Moved), With<Pushable>>,
    marks: Query<(), With<Mark>>,
    index: Res<CellIndex>,
    progress: Res<Progress>,
) {
    for (entity, &Position(cell), &moved) in &crates {
        if let Some(mark) = index.item(cell).filter(|&item| marks.contains(item)) {
            commands.entity(mark).despawn();
            commands.entity(entity).despawn();
            commands.spawn((Food::at(cell, progress.steps), Unpacked(moved)));
        }
    }
}

fn pack_new_food(
    mut commands: Commands,
    game: GameView,
    foods: Query<(Entity, &Position, &Food), (With<FoodSlot>, Without<Placed>, Without<Unpacked>)>,
) {
    let step = game.progress().steps;
    let mut laid = Vec::new();
    for (entity, &Position(mark), food) in foods.iter().sort_by_key::<&Position, _>(|it| it.0) {
        if food.appeared == step
            && let Some(cell) = place_for_crate(game, mark, &laid)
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
    let (crates, marks) = (game.cells_with::<Pushable>(), game.cells_with::<Mark>());
    let heads: Vec<Pose> = game.living().map(Pose::from).collect();
    let can_deliver = |cell: Cell, others: &[Cell]| {
        let mut paths = Paths::new(game);
        paths.avoided.extend(others.iter().filter(|&&other| other != cell));
        paths.can_deliver(&heads, cell)
    };
    // One that is only in another's way can wait its turn, unless they all are.
    let mut stuck = Vec::from_iter(crates.iter().copied().filter(|&it| !can_deliver(it, &[])));
    if stuck.is_empty() && crates.len() > 1 && !crates.iter().any(|&it| can_deliver(it, &crates)) {
        stuck.push(crates[0]);
    }

    let mut laid = Vec::new();
    for (from, entity) in stuck.into_iter().filter_map(|it| Some((it, game.index().solid(it)?))) {
        let moved = Moved { from, step: game.progress().steps };
        match marks.iter().take(TRIES as usize).find_map(|&it| place_for_crate(game, it, &laid)) {
            Some(cell) => {
                commands.entity(entity).insert((Position(cell), moved));
                laid.push(cell);
            }
            None => {
                let (free, number) = (FreeCells::of(game), moved.step as u32);
                let cell =
                    free.pick_open(Purpose::named(TWIST.name), number, |it| !laid.contains(&it));
                commands.entity(entity).despawn();
                commands.spawn(Food::at(cell.unwrap_or(from), moved.step));
                laid.extend(cell);
            }
        }
    }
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
fn place_for_crate(game: GameView, mark: Cell, laid: &[Cell]) -> Option<Cell> {
    let (rules, free) = (game.rules(), FreeCells::of(game));
    let is_free = |cell| rules.size.contains(cell) && free.is_free(cell) && !laid.contains(&cell);
    let is_fair = |cell: Cell| {
        let has_room = |way: Direction| {
            [way, way.opposite()].iter().all(|&it| game.destination(cell, it).is_some_and(is_free))
        };
        is_free(cell)
            && (has_room(Direction::Up) || has_room(Direction::Left))
            && game
                .living()
                .all(|it| rules.size.distance(it.head(), cell, rules.edges) >= CLEARANCE)
    };
    let around = BoardSize::new(2 * REACH as u16 + 1, 2 * REACH as u16 + 1);
    let on_board = |it: Cell| Cell::new(mark.row + it.row - REACH, mark.column + it.column - REACH);

    let heads: Vec<Pose> = game.living().map(Pose::from).collect();
    let mut paths = Paths::new(game);
    paths.avoided = [&game.cells_with::<Pushable>(), laid].concat();
    paths.marks = vec![Some(mark).filter(|&it| rules.size.contains(it))?];
    let first = (game.progress().steps as u32) << 17 ^ (rules.size.number(mark) as u32) << 3;
    (0..TRIES).find_map(|attempt| {
        let dice = free.dice(Purpose::named(TWIST.name), first ^ attempt);
        let cell = on_board(dice.pick_cell(around, |it| is_fair(on_board(it)))?);
        paths.can_deliver(&heads, cell).then_some(cell)
    })
}
