//! A sheet, and the steps that it can be taken back and forth by.

use crate::{
    levels::{Sheet, Tile},
    rules::{BoardSize, Cell, Direction, Objective, Piece},
};

const MOST_UNDOS: usize = 200;

pub(crate) struct Draft {
    /// It may be ahead of the last [`commit`](Self::commit), in the middle of a stroke.
    pub sheet: Sheet,
    history: Vec<Sheet>,
    place: usize,
}

impl Draft {
    pub fn new(sheet: Sheet) -> Self {
        Self { history: vec![sheet.clone()], sheet, place: 0 }
    }

    pub fn blank() -> Sheet {
        let mut sheet = Sheet::default();
        sheet.tiles.insert(Cell::new(7, 4), Tile::Start(Direction::Right));
        sheet
    }

    /// Small, since a search grows with every free cell.
    pub fn blank_puzzle() -> Sheet {
        let mut sheet = Sheet { goal: Some(Objective::Puzzle), ..Sheet::default() };
        (sheet.rules.size, sheet.rules.length) = (BoardSize::new(9, 7), 3);
        sheet.tiles.insert(Cell::new(3, 2), Tile::Start(Direction::Right));
        sheet.tiles.insert(Cell::new(3, 8), Tile::Piece(Piece::Exit));
        sheet
    }

    /// The sheet as it was before the stroke in hand.
    pub fn committed(&self) -> &Sheet {
        &self.history[self.place]
    }

    /// Ends a step that can be undone.
    pub fn commit(&mut self) {
        let before = &self.history[self.place];
        // A puzzle's marks are its par, which was found for another board.
        if before.is_puzzle() && self.sheet.is_puzzle() && !before.plays_as(&self.sheet) {
            self.sheet.stars = None;
        }
        if *before != self.sheet {
            self.history.truncate(self.place + 1);
            self.history.push(self.sheet.clone());
            self.history.drain(..self.history.len().saturating_sub(MOST_UNDOS + 1));
            self.place = self.history.len() - 1;
        }
    }

    /// -1 undoes, and 1 redoes.
    pub fn step_history(&mut self, by: isize) {
        self.commit();
        self.place = self.place.saturating_add_signed(by).min(self.history.len() - 1);
        self.sheet = self.committed().clone();
    }

    pub fn can_step_history(&self, by: isize) -> bool {
        self.place.checked_add_signed(by).is_some_and(|place| place < self.history.len())
    }

    /// What is cut off goes, and undo brings it back.
    pub fn resize(&mut self, size: BoardSize) {
        self.sheet.rules.size = size;
        self.sheet.tiles.retain(|&cell, _| size.contains(cell));
    }
}
