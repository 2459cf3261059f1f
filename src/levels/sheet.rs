//! A level as it is drawn, right or wrong. The editor works on one, and each format is read into one.

use std::{collections::BTreeMap, fmt};

use super::{LevelError, LevelFile, Origin, header, line::Line, typed::Columns};
use crate::rules::{BoardSize, Cell, Direction, Level, Mode, Portal, Rules, Setup, Start};

const STARTS: &str = "^>v<";
/// No V, which would be taken for a start, and no O or 0.
const PORTALS: &str = "123456789ABCDEFGHIJKLMNPQRSTUWXYZ";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tile {
    Wall,
    Start(Direction),
    /// One end of the pair with this mark.
    Portal(u8),
}

impl Tile {
    pub const PORTAL_MARKS: u8 = PORTALS.len() as u8;

    fn letter(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Start(heading) => STARTS.as_bytes()[heading as usize].into(),
            Self::Portal(mark) => PORTALS.as_bytes()[usize::from(mark % Self::PORTAL_MARKS)].into(),
        }
    }

    /// `Ok(None)` is floor.
    pub(super) fn of(letter: char) -> Result<Option<Self>, String> {
        match (letter, STARTS.find(letter), PORTALS.find(letter)) {
            ('.' | ' ' | '\u{a0}', ..) => Ok(None),
            ('#', ..) => Ok(Some(Self::Wall)),
            (_, Some(heading), _) => Ok(Some(Self::Start(Direction::ALL[heading]))),
            (_, _, Some(mark)) => Ok(Some(Self::Portal(mark as u8))),
            _ => Err(format!(
                "{letter:?} is not floor (.), a wall (#), a start (^ > v <) or a portal (1 to 9)"
            )),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Sheet {
    pub name: String,
    pub author: String,
    pub hint: String,
    pub mode: Mode,
    pub rules: Rules,
    pub goal: Option<u32>,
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
    pub(super) fn draw(
        &mut self,
        rows: &[Line],
        last_line: usize,
        mut tile_of: impl FnMut(Cell, char) -> Result<Option<Tile>, String>,
    ) -> Result<(), LevelError> {
        let (most, columns) = (usize::from(Setup::LONGEST_SHOWN), self.source.columns);
        let mut width = 0;
        for (row, &Line { text, number }) in rows.iter().enumerate() {
            for (column, letter) in columns.cells(text).enumerate() {
                let cell = Cell::new(row as i32, column as i32);
                let tile = match letter {
                    _ if column >= most => Err(format!("the picture is over {most} columns wide")),
                    '\t' => Err("a tab could be any number of cells, so use spaces or dots".into()),
                    _ => tile_of(cell, letter),
                };
                let tile =
                    tile.map_err(|it| LevelError::new(number, columns.in_file(column), it))?;
                self.tiles.extend(tile.map(|tile| (cell, tile)));
                width = width.max(column + 1);
            }
            if row >= most {
                let cause = format!("the picture is over {most} rows high");
                return Err(LevelError::new(number, 1, cause));
            }
        }
        if width == 0 {
            return Err(LevelError::new(last_line.max(1), 1, "there is no picture of the board"));
        }
        self.rules.size = BoardSize::new(width as u16, rows.len() as u16);
        self.source.lines = rows.iter().map(|row| row.number).collect();
        Ok(())
    }

    pub(super) fn showing(rules: Rules, level: &Level) -> Self {
        let walls = level.walls.iter().map(|&cell| (cell, Tile::Wall));
        let starts = level.starts.iter().map(|start| (start.cell, Tile::Start(start.heading)));
        let portals = level.portals.iter().map(|portal| (portal.cell, Tile::Portal(portal.mark)));
        Self { rules, tiles: walls.chain(starts).chain(portals).collect(), ..Self::default() }
    }

    /// What is drawn, with a portal that has no other end leading nowhere.
    pub fn level(&self) -> Level {
        let mut level = Level { name: self.name.clone(), goal: self.goal, ..Level::default() };
        for (&cell, &tile) in &self.tiles {
            match tile {
                Tile::Wall => level.walls.push(cell),
                Tile::Start(heading) => level.starts.push(Start { cell, heading }),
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

    /// The level, or the first thing that keeps it from being played.
    pub fn to_level(&self) -> Result<LevelFile, LevelError> {
        let mut warnings = self.source.warnings.clone();
        for tile in (0..Tile::PORTAL_MARKS).map(Tile::Portal) {
            let letter = tile.letter();
            let advice = if letter.is_alphabetic() {
                ". A capital is a portal, and a wall is #"
            } else {
                ""
            };
            match self.cells_with(tile).take(3).collect::<Vec<_>>()[..] {
                [only] => {
                    return Err(
                        self.error_at(only, format!("portal {letter} has no other end{advice}"))
                    );
                }
                [_, _, third] => {
                    return Err(
                        self.error_at(third, format!("portal {letter} has a third end{advice}"))
                    );
                }
                [first, _] if self.looks_like_wall(tile) => {
                    warnings
                        .push(self.error_at(first, format!("{letter} is a portal. A wall is #")));
                }
                _ => {}
            }
        }
        let level = self.level();
        if level.starts.is_empty() {
            let line = self.source.lines.first().copied().unwrap_or(1);
            return Err(LevelError::new(line, 1, "there is no start for the snake"));
        }
        for &Start { cell, heading } in &level.starts {
            let ahead = self.rules.size.neighbour(cell, heading, self.rules.edges);
            if !self.rules.size.contains(ahead) {
                return Err(self.error_at(cell, "the start faces the edge"));
            } else if self.tiles.get(&ahead) == Some(&Tile::Wall) {
                return Err(self.error_at(cell, "the start faces a wall"));
            }
        }
        let (author, hint) = (self.author.clone(), self.hint.clone());
        let origin = Origin { warnings, ..Origin::default() };
        Ok(LevelFile { rules: self.rules, author, hint, stars: self.stars, level, origin })
    }

    /// X and W are walls in other games. The editor comes to them only when the rest are in use.
    fn looks_like_wall(&self, portal: Tile) -> bool {
        matches!(portal.letter(), 'W' | 'X') && self.tiles.values().all(|it| it.letter() != 'A')
    }

    pub(super) fn error_at(&self, cell: Cell, cause: impl fmt::Display) -> LevelError {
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

/// The text of its file.
impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.comments.iter().try_for_each(|comment| writeln!(f, ";{comment}"))?;
        write!(f, "{}\n{}", header::write(self), self.picture())
    }
}
