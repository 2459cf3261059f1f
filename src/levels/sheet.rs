//! A level as it is drawn, right or wrong. The editor works on one, and each format is read into one.

use std::collections::BTreeMap;

use super::{LevelError, Tile, line::Line, typed::Columns};
use crate::{
    locale::{Phrase, phrase},
    rules::{
        Biome, BoardSize, Cell, Level, Mode, Objective, Piece, PlacedPiece, Portal, Rules, Setup,
        Start,
    },
};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Sheet {
    pub name: String,
    pub author: String,
    pub hint: String,
    pub mode: Mode,
    pub rules: Rules,
    pub biome: Option<Biome>,
    pub goal: Option<Objective>,
    pub stars: Option<[u64; 2]>,
    /// Every other cell is floor.
    pub tiles: BTreeMap<Cell, Tile>,
    /// What the file says in words, which is written back above the header.
    pub comments: Vec<String>,
    pub(super) source: Source,
}

/// How a sheet was read from its file.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Source {
    /// The line that each row is on.
    pub lines: Vec<usize>,
    pub columns: Columns,
    pub warnings: Vec<LevelError>,
}

impl Sheet {
    /// Takes the size and the tiles from these rows. Short rows end in floor.
    pub(super) fn read_picture(
        &mut self,
        rows: &[Line],
        last_line: usize,
        mut tile_of: impl FnMut(Cell, char) -> Result<Option<Tile>, Phrase>,
    ) -> Result<(), LevelError> {
        let (most, columns) = (usize::from(Setup::LONGEST_SHOWN), self.source.columns);
        let mut width = 0;
        for (row, &Line { text, number }) in rows.iter().enumerate() {
            for (column, letter) in columns.cells(text).enumerate() {
                let cell = Cell::new(row as i32, column as i32);
                let tile = match letter {
                    _ if column >= most => Err(phrase!("error-level-too-wide", most = most)),
                    '\t' => Err(phrase!("error-level-tab")),
                    _ => tile_of(cell, letter),
                };
                let tile =
                    tile.map_err(|it| LevelError::new(number, columns.in_file(column), it))?;
                self.tiles.extend(tile.map(|tile| (cell, tile)));
                width = width.max(column + 1);
            }
            if row >= most {
                let cause = phrase!("error-level-too-high", most = most);
                return Err(LevelError::new(number, 1, cause));
            }
        }
        if width == 0 {
            return Err(LevelError::new(last_line.max(1), 1, phrase!("error-level-no-picture")));
        }
        self.rules.size = BoardSize::new(width as u16, rows.len() as u16);
        self.source.lines = rows.iter().map(|row| row.number).collect();
        Ok(())
    }

    pub(super) fn of_level(rules: Rules, level: &Level) -> Self {
        let walls = level.walls.iter().map(|&cell| (cell, Tile::Wall));
        let starts = level.starts.iter().map(|start| (start.cell, Tile::Start(start.heading)));
        let portals = level.portals.iter().map(|portal| (portal.cell, Tile::Portal(portal.mark)));
        let pieces = level.pieces.iter().map(|placed| (placed.cell, Tile::Piece(placed.piece)));
        Self {
            rules,
            biome: level.biome,
            goal: level.goal.map(Objective::Foods).or(level.other_objective),
            tiles: walls.chain(starts).chain(portals).chain(pieces).collect(),
            ..Self::default()
        }
    }

    /// What is drawn, with a portal that has no other end leading nowhere.
    pub fn level(&self) -> Level {
        let mut level = Level { name: self.name.clone(), biome: self.biome, ..Level::default() };
        level.set_objective(self.goal);
        for (&cell, &tile) in &self.tiles {
            match tile {
                Tile::Wall => level.walls.push(cell),
                Tile::Start(heading) => level.starts.push(Start { cell, heading }),
                Tile::Piece(piece) => level.pieces.push(PlacedPiece { cell, piece }),
                Tile::Portal(mark) => {
                    let other = self.cells_with(tile).find(|&other| other != cell);
                    level.portals.push(Portal { cell, to: other, mark });
                }
            }
        }
        level
    }

    pub fn cells_with(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.tiles.iter().filter(move |(_, found)| **found == tile).map(|(&cell, _)| cell)
    }

    pub(super) fn has(&self, tile: Tile) -> bool {
        self.cells_with(tile).next().is_some()
    }

    /// The goal, which an exit gives to a level that states none.
    pub fn objective(&self) -> Option<Objective> {
        self.goal.or_else(|| self.has(Tile::Piece(Piece::Exit)).then_some(Objective::Exit))
    }

    pub fn is_puzzle(&self) -> bool {
        self.goal == Some(Objective::Puzzle)
    }

    /// Whether they differ in no more than words, looks and star marks.
    pub fn plays_as(&self, other: &Self) -> bool {
        (self.rules, self.goal, &self.tiles) == (other.rules, other.goal, &other.tiles)
    }

    /// In reading order. A snake alone takes the first.
    pub fn start_cells(&self) -> impl Iterator<Item = Cell> {
        self.tiles.iter().filter(|(_, tile)| matches!(tile, Tile::Start(_))).map(|(&cell, _)| cell)
    }

    pub fn piece_count(&self) -> usize {
        self.tiles.values().filter(|tile| matches!(tile, Tile::Piece(_))).count()
    }

    /// For something that the picture lacks, and that so has no cell.
    pub(super) fn error_at_picture(&self, cause: Phrase) -> LevelError {
        LevelError::new(self.source.lines.first().copied().unwrap_or(1), 1, cause)
    }

    pub(super) fn error_at(&self, cell: Cell, cause: Phrase) -> LevelError {
        let (row, Source { lines, columns, .. }) = (cell.row as usize, &self.source);
        let line = lines.get(row).copied().unwrap_or(row + 1);
        let mut error = LevelError::new(line, columns.in_file(cell.column as usize), cause);
        error.cell = Some(cell);
        error
    }

    pub(super) fn picture(&self) -> String {
        let last_column = i32::from(self.rules.size.width) - 1;
        let letters = self.rules.size.cells().flat_map(|cell| {
            let letter = self.tiles.get(&cell).map_or('.', |tile| tile.letter());
            [Some(letter), (cell.column == last_column).then_some('\n')]
        });
        letters.flatten().collect()
    }
}
