//! A vast board with its empty stretches left out, so that it can be flooded cheaply.

use super::{BoardSize, Cell, Setup};

/// Lines kept on each side of one that has something on it. Two make a way through.
const MARGIN: i32 = 2;

/// A smaller board with the same ways through it. It is as symmetric as the whole.
#[derive(Hash)]
pub(super) struct Condensed {
    /// The rows and the columns that are kept, in order.
    rows: Vec<i32>,
    columns: Vec<i32>,
}

impl Condensed {
    pub fn of(size: BoardSize, features: impl Iterator<Item = Cell> + Clone) -> Self {
        Self {
            rows: kept_lines(size.height, features.clone().map(|cell| cell.row)),
            columns: kept_lines(size.width, features.map(|cell| cell.column)),
        }
    }

    pub fn size(&self) -> BoardSize {
        BoardSize::new(self.columns.len() as u16, self.rows.len() as u16)
    }

    /// A line that is left out is like the empty one that was kept before it.
    pub fn cell(&self, cell: Cell) -> Cell {
        let place = |kept: &[i32], line| kept.partition_point(|&it| it <= line) as i32 - 1;
        Cell::new(place(&self.rows, cell.row), place(&self.columns, cell.column))
    }
}

fn kept_lines(side: u16, features: impl Iterator<Item = i32>) -> Vec<i32> {
    let last = i32::from(side) - 1;
    // Stored games depend on the order in which their cells are flooded, so they keep every line.
    let mut is_kept = vec![side <= Setup::LONGEST_SHOWN; side.into()];
    for feature in features.chain([0, last / 2]) {
        for line in (feature - MARGIN).max(0)..=(feature + MARGIN).min(last) {
            is_kept[line as usize] = true;
            is_kept[(last - line) as usize] = true;
        }
    }
    (0..=last).filter(|&line| is_kept[line as usize]).collect()
}
