//! The cells of a line, a rectangle or an area.

use std::collections::BTreeSet;

use crate::{
    levels::Sheet,
    rules::{Cell, Direction},
};

/// From one end to the other. Each cell shares a side with the last, so a snake could follow it.
pub(super) fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let (down, across) = (to.row - from.row, to.column - from.column);
    let (mut cell, mut cells) = (from, vec![from]);
    while cell != to {
        let (rows, columns) = ((cell.row - from.row).abs(), (cell.column - from.column).abs());
        // The line leaves this cell by whichever side it meets first.
        match (2 * columns + 1) * down.abs() <= (2 * rows + 1) * across.abs() {
            true => cell.column += across.signum(),
            false => cell.row += down.signum(),
        }
        cells.push(cell);
    }
    cells
}

/// Between two opposite corners.
pub(super) fn block(one: Cell, other: Cell) -> impl Iterator<Item = Cell> {
    let columns = one.column.min(other.column)..=one.column.max(other.column);
    let rows = one.row.min(other.row)..=one.row.max(other.row);
    rows.flat_map(move |row| columns.clone().map(move |column| Cell::new(row, column)))
}

/// The rim of a [`block`].
pub(super) fn frame(one: Cell, other: Cell) -> impl Iterator<Item = Cell> {
    block(one, other).filter(move |cell| {
        [one.row, other.row].contains(&cell.row)
            || [one.column, other.column].contains(&cell.column)
    })
}

/// The cells that hold what this one does and are joined to it by their sides, the nearest first.
pub(super) fn area(sheet: &Sheet, from: Cell) -> Vec<Cell> {
    let is_alike = |cell: Cell| {
        sheet.rules.size.contains(cell) && sheet.tiles.get(&cell) == sheet.tiles.get(&from)
    };
    let (mut cells, mut seen, mut done) = (vec![from], BTreeSet::from([from]), 0);
    while let Some(&cell) = cells.get(done) {
        let around = Direction::ALL.into_iter().map(|way| cell.toward(way));
        cells.extend(around.filter(|&next| is_alike(next) && seen.insert(next)));
        done += 1;
    }
    cells
}

/// The way that is nearest to a line between two cells, unless they are one.
pub(super) fn way(from: Cell, to: Cell) -> Option<Direction> {
    match (to.row - from.row, to.column - from.column) {
        (0, 0) => None,
        (down, across) if down.abs() > across.abs() => {
            Some(if down > 0 { Direction::Down } else { Direction::Up })
        }
        (_, across) => Some(if across > 0 { Direction::Right } else { Direction::Left }),
    }
}
