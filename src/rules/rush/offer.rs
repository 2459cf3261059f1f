//! Every half minute three perks appear. The one that is eaten is kept, and the others go.

use std::{ops::RangeInclusive, time::Duration};

use bevy::prelude::*;

use super::{Happening, Perk, Rush};
use crate::rules::{
    Body, Cell, CellPicker, Direction, Edible, GivesWay, Heading, Meal, Position, Progress,
    RestockSet, RuleSet, Shrink, StepSet, Stride,
    dice::{Dice, Purpose},
    picker::FreeCells,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.save::<Perk>();
    rules.add(StepSet::Score, settle_offer);
    rules.restock(RestockSet::Items, make_offer);
}

const EVERY: Duration = Duration::from_secs(30);
const CHOICES: usize = 3;
/// In moves from the head.
const DISTANCE: RangeInclusive<u32> = 4..=9;
/// Two are this many rows or columns apart, which leaves room for their names.
const ROWS_APART: u32 = 3;
const COLUMNS_APART: u32 = 7;

impl Rush {
    /// There is none at the start, and none at the end.
    pub const OFFERS: u32 = (Self::LENGTH.as_secs() / EVERY.as_secs()) as u32 - 1;
}

/// Perks are on the board.
#[derive(Clone, Hash)]
pub(crate) struct Offer {
    pub perks: Vec<Perk>,
    /// The step on which they appeared.
    pub made: u64,
}

impl Offer {
    /// How long it stands.
    pub const STEPS: u64 = 70;
    /// The first steps are slow, so that it can be read,
    const SLOW_STEPS: u64 = 4;
    /// and for these the meter stands still, so that to fetch one costs no chain.
    const FREE_STEPS: u64 = 24;

    pub(super) fn slows(&self, step: u64) -> bool {
        step < self.made + Self::SLOW_STEPS
    }

    pub(super) fn holds_meter(&self, step: u64) -> bool {
        step <= self.made + Self::FREE_STEPS
    }
}

fn settle_offer(
    mut commands: Commands,
    mut rush: ResMut<Rush>,
    pieces: Query<(Entity, &Perk)>,
    snakes: Query<(Entity, &Body, &Stride)>,
    progress: Res<Progress>,
) {
    let (Some(offer), Some((snake, body, stride))) = (&rush.offer, snakes.iter().next()) else {
        return;
    };
    let is_gone = |&perk: &Perk| pieces.iter().all(|(_, &left)| left != perk);
    let taken = offer.perks.iter().copied().find(is_gone);
    if taken.is_none() && progress.steps < offer.made + Offer::STEPS {
        return;
    }
    rush.offer = None;
    pieces.iter().for_each(|(piece, _)| commands.entity(piece).despawn());
    // One that has given way to food was not eaten.
    if let Some(perk) = taken.filter(|_| stride.meal() == Some(Meal::Other)) {
        rush.perks.push(perk);
        rush.note(progress.steps, body.head_cell(), Happening::Took(perk));
        if perk == Perk::Diet {
            commands.trigger(Shrink { snake, by: body.length() / 2 });
        }
    }
}

fn make_offer(
    mut commands: Commands,
    mut rush: ResMut<Rush>,
    snakes: Query<(&Body, &Heading)>,
    picker: CellPicker,
    progress: Res<Progress>,
) {
    let (number, left) = (rush.offers_made + 1, rush.time_left(&progress));
    let is_due = number <= Rush::OFFERS
        && left + EVERY * number <= Rush::LENGTH
        && rush.offer.is_none()
        && !progress.is_over();
    let Some((body, heading)) = snakes.iter().next().filter(|_| is_due) else { return };
    let free = picker.free_cells();
    let (mut perks, mut cells) = (Vec::new(), Vec::new());
    for perk in draw_perks(free.setup.seed, number) {
        let number = number * CHOICES as u32 + cells.len() as u32;
        if let Some(cell) = find_place(free, number, body.head_cell(), **heading, &cells) {
            commands.spawn((perk, Edible::default(), GivesWay, Position(cell)));
            perks.push(perk);
            cells.push(cell);
        }
    }
    rush.offers_made = number;
    if !perks.is_empty() {
        rush.offer = Some(Offer { perks, made: progress.steps });
        rush.note(progress.steps, body.head_cell(), Happening::Offered);
    }
}

/// A game deals from one shuffled pack, so all who play a seed get the same offers, and no perk comes
/// twice.
fn draw_perks(seed: u64, number: u32) -> Vec<Perk> {
    let mut pack = Perk::ALL.to_vec();
    Dice::new(seed, Purpose::named("rush perks"), 0).shuffle(&mut pack);
    pack.into_iter().skip(CHOICES * (number as usize - 1)).take(CHOICES).collect()
}

/// Where none can be eaten by accident, if there is such a place.
fn find_place(
    free: FreeCells,
    number: u32,
    head: Cell,
    heading: Direction,
    others: &[Cell],
) -> Option<Cell> {
    let (size, edges) = (free.setup.rules.size, free.setup.rules.edges);
    let is_ahead = |cell: Cell| match heading {
        Direction::Up | Direction::Down => cell.column == head.column,
        Direction::Left | Direction::Right => cell.row == head.row,
    };
    let stands_alone = |cell: Cell| {
        let sides = Direction::ALL.map(|side| cell.toward(side));
        sides.into_iter().all(|it| size.contains(it) && free.index.is_free(it))
    };
    let is_apart = |cell: Cell| {
        others.iter().all(|other| {
            cell.row.abs_diff(other.row) >= ROWS_APART
                || cell.column.abs_diff(other.column) >= COLUMNS_APART
        })
    };
    let has_room_for_name = |cell: Cell| {
        (-2..=2).all(|by| free.index.item(Cell::new(cell.row + 1, cell.column + by)).is_none())
    };
    let is_fit =
        |cell| !is_ahead(cell) && has_room_for_name(cell) && is_apart(cell) && stands_alone(cell);
    let is_near = |cell| DISTANCE.contains(&size.distance(head, cell, edges));
    let purpose = Purpose::named("rush perk");
    (free.pick_open(purpose, number, |cell| is_near(cell) && is_fit(cell)))
        .or_else(|| free.pick_open(purpose, number, is_fit))
        .or_else(|| free.pick_open(purpose, number, |cell| !others.contains(&cell)))
}
