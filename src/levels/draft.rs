//! A level being edited: painting, resizing, undo and redo.

use super::{Sheet, Tile};
use crate::rules::{BoardSize, Cell, Direction};

const MOST_UNDOS: usize = 200;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) enum Tool {
    #[default]
    Wall,
    Erase,
    Start,
    Portal,
}

/// Which ways a stroke is repeated.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Symmetry {
    pub across: bool,
    pub down: bool,
}

impl Symmetry {
    /// The cell, and then its images.
    pub fn images(self, cell: Cell, size: BoardSize) -> Vec<Cell> {
        let column =
            if self.across { i32::from(size.width) - 1 - cell.column } else { cell.column };
        let row = if self.down { i32::from(size.height) - 1 - cell.row } else { cell.row };
        let mut images = Vec::new();
        for image in [cell, Cell { column, ..cell }, Cell { row, ..cell }, Cell { row, column }] {
            if !images.contains(&image) {
                images.push(image);
            }
        }
        images
    }
}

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

    /// Ends a step that can be undone.
    pub fn commit(&mut self) {
        if self.history[self.place] != self.sheet {
            self.history.truncate(self.place + 1);
            self.history.push(self.sheet.clone());
            self.history.drain(..self.history.len().saturating_sub(MOST_UNDOS));
            self.place = self.history.len() - 1;
        }
    }

    /// -1 undoes, and 1 redoes.
    pub fn travel(&mut self, by: isize) {
        self.commit();
        self.place = self.place.saturating_add_signed(by).min(self.history.len() - 1);
        self.sheet = self.history[self.place].clone();
    }

    /// The tool that a stroke begun here works with. Walls are rubbed out by starting on one.
    pub fn tool_at(&self, tool: Tool, cell: Cell) -> Tool {
        match (tool, self.sheet.tiles.get(&cell)) {
            (Tool::Wall, Some(Tile::Wall)) | (Tool::Portal, Some(Tile::Portal(_))) => Tool::Erase,
            _ => tool,
        }
    }

    pub fn paint(&mut self, tool: Tool, cell: Cell, symmetry: Symmetry) {
        let size = self.sheet.rules.size;
        let symmetry = if tool == Tool::Start { Symmetry::default() } else { symmetry };
        for cell in symmetry.images(cell, size).into_iter().filter(|&cell| size.contains(cell)) {
            let tile = match (tool, self.sheet.tiles.get(&cell).copied()) {
                (Tool::Erase, _) => None,
                (Tool::Start, Some(Tile::Start(heading))) => Some(Tile::Start(heading.clockwise())),
                (Tool::Start, _) => Some(Tile::Start(Direction::Right)),
                // A wide stroke of walls goes round all else.
                (_, kept @ Some(Tile::Start(_) | Tile::Portal(_) | Tile::Piece(_))) => kept,
                (Tool::Wall, _) => Some(Tile::Wall),
                (Tool::Portal, old) => self.next_portal().or(old),
            };
            match tile {
                Some(tile) => self.sheet.tiles.insert(cell, tile),
                None => self.sheet.tiles.remove(&cell),
            };
        }
    }

    /// The other end of one that lacks it, or else the first end of a new pair.
    fn next_portal(&self) -> Option<Tile> {
        let with_ends = |ends| {
            (0..Tile::PORTAL_MARKS)
                .map(Tile::Portal)
                .find(|&it| self.sheet.cells_with(it).count() == ends)
        };
        with_ends(1).or_else(|| with_ends(0))
    }

    /// What is cut off goes, and undo brings it back.
    pub fn resize(&mut self, size: BoardSize) {
        self.sheet.rules.size = size;
        self.sheet.tiles.retain(|&cell, _| size.contains(cell));
    }
}
