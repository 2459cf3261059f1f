//! A level as it is drawn, right or wrong. The editor works on one, and each format is read into one.

use std::{collections::BTreeMap, fmt};

use super::{LevelError, LevelFile, header};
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
    fn of(letter: char) -> Result<Option<Self>, String> {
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
    /// The line of the file that each row is on.
    pub(super) lines: Vec<usize>,
}

impl Sheet {
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        for (line, number) in text.lines().zip(1..) {
            if let Some((letter, column)) =
                line.chars().zip(1..).find(|&(it, _)| it.is_control() && it != '\t')
            {
                return Err(LevelError::new(
                    number,
                    column,
                    format!("{letter:?} is a control character, and a level is plain text"),
                ));
            }
        }
        let is_blank = |&(line, _): &(&str, usize)| line.trim().is_empty();
        let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim_start().starts_with(';'));
        let mut lines = lines.peekable();
        let mut entries = Vec::new();
        while let Some((line, number)) =
            lines.next_if(|it| is_blank(it) || header::Entry::of(it.0, it.1).is_some())
        {
            entries.extend(header::Entry::of(line, number));
        }
        let mut sheet = Self::default();
        header::apply(entries, &mut sheet)?;

        let mut rows: Vec<_> = lines.collect();
        while rows.pop_if(|row| is_blank(row)).is_some() {}
        if let Some(&(_, number)) =
            rows.iter().find(|row| header::Entry::of(row.0, row.1).is_some())
        {
            return Err(LevelError::new(number, 1, "a header line must come before the picture"));
        }
        sheet.draw(&rows, text.lines().count(), |_, letter| Tile::of(letter))?;
        Ok(sheet)
    }

    /// Takes the size and the tiles from these rows, each with its line. Short rows end in floor.
    pub(super) fn draw(
        &mut self,
        rows: &[(&str, usize)],
        last_line: usize,
        mut tile_of: impl FnMut(Cell, char) -> Result<Option<Tile>, String>,
    ) -> Result<(), LevelError> {
        let most = usize::from(Setup::LONGEST_SHOWN);
        let mut width = 0;
        for (row, &(text, line)) in rows.iter().enumerate() {
            for (column, letter) in text.trim_end().chars().enumerate() {
                let cell = Cell::new(row as i32, column as i32);
                let tile = match letter {
                    _ if column >= most => Err(format!("the picture is over {most} columns wide")),
                    '\t' => Err("a tab could be any number of cells, so use spaces or dots".into()),
                    _ => tile_of(cell, letter),
                };
                let tile = tile.map_err(|cause| LevelError::new(line, column + 1, cause))?;
                self.tiles.extend(tile.map(|tile| (cell, tile)));
                width = width.max(column + 1);
            }
            if row >= most {
                return Err(LevelError::new(
                    line,
                    1,
                    format!("the picture is over {most} rows high"),
                ));
            }
        }
        if width == 0 {
            return Err(LevelError::new(last_line.max(1), 1, "there is no picture of the board"));
        }
        self.rules.size = BoardSize::new(width as u16, rows.len() as u16);
        self.lines = rows.iter().map(|&(_, line)| line).collect();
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
        for tile in (0..Tile::PORTAL_MARKS).map(Tile::Portal) {
            match self.cells_with(tile).take(3).collect::<Vec<_>>()[..] {
                [only] => {
                    return Err(
                        self.error_at(only, format!("portal {} has no other end", tile.letter()))
                    );
                }
                [_, _, third] => {
                    return Err(
                        self.error_at(third, format!("portal {} has a third end", tile.letter()))
                    );
                }
                _ => {}
            }
        }
        let level = self.level();
        if level.starts.is_empty() {
            let line = self.lines.first().copied().unwrap_or(1);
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
        Ok(LevelFile { rules: self.rules, author, hint, stars: self.stars, level })
    }

    pub(super) fn error_at(&self, cell: Cell, cause: impl fmt::Display) -> LevelError {
        let line = self.lines.get(cell.row as usize).copied().unwrap_or(cell.row as usize + 1);
        let mut error = LevelError::new(line, cell.column as usize + 1, cause);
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
        write!(f, "{}\n{}", header::write(self), self.picture())
    }
}
