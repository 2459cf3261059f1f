//! A stroke's mirror images.

use crate::{
    levels::Tile,
    rules::{BoardSize, Cell, Direction},
};

/// Which ways a stroke is repeated.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Symmetry {
    pub across: bool,
    pub down: bool,
}

impl Symmetry {
    pub const ALL: [Self; 4] = [
        Self { across: false, down: false },
        Self { across: true, down: false },
        Self { across: false, down: true },
        Self { across: true, down: true },
    ];

    /// The cell, and then its images.
    pub fn images(self, cell: Cell, size: BoardSize) -> Vec<Cell> {
        let mut images = Vec::new();
        for image in self.flips().map(|flip| flip.cell(cell, size)) {
            if !images.contains(&image) {
                images.push(image);
            }
        }
        images
    }

    /// One for each image, beginning with the stroke itself.
    pub(super) fn flips(self) -> impl DoubleEndedIterator<Item = Self> {
        Self::ALL.into_iter().filter(move |it| it.across <= self.across && it.down <= self.down)
    }

    pub(super) fn cell(self, cell: Cell, size: BoardSize) -> Cell {
        let flip = |is_flipped, place, side: u16| match is_flipped {
            true => i32::from(side) - 1 - place,
            false => place,
        };
        Cell::new(
            flip(self.down, cell.row, size.height),
            flip(self.across, cell.column, size.width),
        )
    }

    /// What points one way points the other in the mirror.
    pub(super) fn tile(self, tile: Tile) -> Tile {
        tile.turned(|way| match way {
            Direction::Left | Direction::Right if self.across => way.opposite(),
            Direction::Up | Direction::Down if self.down => way.opposite(),
            _ => way,
        })
    }
}
