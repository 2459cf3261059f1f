//! Apples are laid in trails. When one has been eaten, the next is laid elsewhere.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{Perk, Rush, shapes::draw_shape};
use crate::rules::{
    Body, Cell, CellPicker, Edible, Food, Progress, RestockSet, RuleSet,
    dice::{Dice, Purpose},
    picker::FreeCells,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    // Before the game's own food would appear.
    rules.restock(RestockSet::Clear, lay_trails);
}

/// How many moves it is to a trail's nearer end. No apple is nearer than the least of them, less one.
const DISTANCE: RangeInclusive<u32> = 5..=11;
const NEXT_DOOR_DISTANCE: RangeInclusive<u32> = 3..=5;
const LONG_TRAILS_DISTANCE: RangeInclusive<u32> = 7..=12;
const LONG_TRAILS_EXTRA: usize = 2;
/// Shapes that are tried whole. Each next one is cut shorter, down to a single apple.
const WHOLE_TRIES: usize = 4;
/// One apple in this many makes the snake longer,
const APPLES_A_SEGMENT: u32 = 8;
/// until it covers one cell in this many.
const CELLS_A_SEGMENT: usize = 10;

#[derive(Debug, Clone, Hash)]
pub(crate) struct Trail {
    /// From one end to the other.
    pub cells: Vec<Cell>,
    /// Those that still have their apples, in that order.
    pub left: Vec<Cell>,
    /// The step on which it was laid.
    pub laid: u64,
}

fn lay_trails(
    mut commands: Commands,
    mut rush: ResMut<Rush>,
    bodies: Query<&Body>,
    foods: Query<(), With<Food>>,
    picker: CellPicker,
    progress: Res<Progress>,
) {
    let free = picker.free_cells();
    let has_apple = |&cell: &Cell| free.index.item(cell).is_some_and(|it| foods.contains(it));
    rush.trails.iter_mut().for_each(|trail| trail.left.retain(has_apple));
    rush.trails.retain(|trail| !trail.left.is_empty());
    let wanted = 1 + usize::from(rush.has(Perk::TwinTrails));
    let Some(body) = bodies.iter().next().filter(|_| !progress.is_over()) else { return };

    // One a step, so that each sees the last on the board.
    if rush.trails.len() < wanted
        && let Some(cells) = find_place(free, &rush, body.head_cell())
    {
        let floor = free.setup.rules.size.area() as usize - free.setup.level.walls.len();
        let growth = growth(&rush, body.length(), floor);
        for (&cell, number) in cells.iter().zip(progress.foods_eaten + 1..) {
            let grows = number % APPLES_A_SEGMENT < growth;
            commands.spawn((Food::at(cell, progress.steps), Edible::new(grows.into(), 0)));
        }
        rush.trails.push(Trail { left: cells.clone(), cells, laid: progress.steps });
        rush.trails_laid += 1;
    }
}

/// In segments for each [`APPLES_A_SEGMENT`].
fn growth(rush: &Rush, length: usize, floor: usize) -> u32 {
    let most = floor / CELLS_A_SEGMENT / if rush.has(Perk::Diet) { 2 } else { 1 };
    if length >= most { 0 } else { 1 + u32::from(rush.has(Perk::Heavyweight)) }
}

fn find_place(free: FreeCells, rush: &Rush, head: Cell) -> Option<Vec<Cell>> {
    let (rules, number) = (&free.setup.rules, rush.trails_laid);
    let purpose = Purpose::named("rush trail");
    let mut dice = Dice::new(free.setup.seed, purpose, number);
    let extra = if rush.has(Perk::LongTrails) { LONG_TRAILS_EXTRA } else { 0 };
    let range = match (rush.has(Perk::NextDoor), rush.has(Perk::LongTrails)) {
        (true, _) => NEXT_DOOR_DISTANCE,
        (_, true) => LONG_TRAILS_DISTANCE,
        _ => DISTANCE,
    };
    let distance = |cell| rules.size.distance(head, cell, rules.edges);
    let is_clear = |it| rules.size.contains(it) && free.is_free(it) && free.spawnable.is_open(it);

    for attempt in 0_usize.. {
        let mut shape = draw_shape(&mut dice, number, extra);
        shape.truncate(if attempt < WHOLE_TRIES {
            usize::MAX
        } else {
            14_usize.saturating_sub(2 * attempt)
        });
        let [first, second, ..] = shape[..] else { break };
        let (last, before_last) = (shape[shape.len() - 1], shape[shape.len() - 2]);
        let fits = |origin: Cell| {
            let at = |it| placed(it, origin);
            // A line needs room to be entered, and to be left.
            let run_outs = [beyond(second, first), beyond(before_last, last)];
            range.contains(&distance(at(first)).min(distance(at(last))))
                && shape
                    .iter()
                    .all(|&it| is_clear(at(it)) && distance(at(it)) + 1 >= *range.start())
                && run_outs.iter().all(|&it| is_clear(at(it)))
        };
        let seed = dice.below(u32::MAX).into();
        if let Some(origin) = Dice::new(seed, purpose, number).pick_cell(rules.size, fits) {
            return Some(shape.iter().map(|&it| placed(it, origin)).collect());
        }
    }
    free.pick_any(purpose, number).map(|cell| vec![cell])
}

fn placed(cell: Cell, origin: Cell) -> Cell {
    Cell::new(origin.row + cell.row, origin.column + cell.column)
}

/// The next cell on the way from one to its neighbour.
fn beyond(from: Cell, to: Cell) -> Cell {
    Cell::new(2 * to.row - from.row, 2 * to.column - from.column)
}
