//! Cells, directions, and the shape of a board.

use std::{fmt, num::IntErrorKind, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{ParseError, parse::stored_as_text};
use crate::locale::phrase;

/// A square of the board. Row 0, column 0 is the top left.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(try_from = "String", into = "String")]
pub struct Cell {
    /// Counts down from the top.
    pub row: i32,
    /// Counts from the left.
    pub column: i32,
}

impl Cell {
    /// Off every board.
    pub(crate) const NOWHERE: Self = Self::new(-1, -1);

    /// The cell at this row and column.
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// The neighbour on that side, whether or not it is on a board.
    pub const fn toward(self, direction: Direction) -> Self {
        let Self { row, column } = self;
        match direction {
            Direction::Up => Self::new(row.saturating_sub(1), column),
            Direction::Right => Self::new(row, column.saturating_add(1)),
            Direction::Down => Self::new(row.saturating_add(1), column),
            Direction::Left => Self::new(row, column.saturating_sub(1)),
        }
    }

    /// The move that leads to `other`, if that is beside this cell. No edge wraps.
    pub(crate) fn way_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.toward(way) == other)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.row, self.column)
    }
}

/// Reads `row,column`. A number too large for a cell becomes one that is off every board.
impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let number = |part: &str| match part.trim().parse::<i32>() {
            Ok(number) => Some(number),
            Err(error) => match error.kind() {
                IntErrorKind::PosOverflow => Some(i32::MAX),
                IntErrorKind::NegOverflow => Some(i32::MIN),
                _ => None,
            },
        };
        text.split_once(',')
            .and_then(|(row, column)| Some(Self::new(number(row)?, number(column)?)))
            .ok_or_else(|| ParseError::new(text, phrase!("error-not-cell")))
    }
}

stored_as_text!(Cell);

/// One of the four ways a snake can go.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from column 0.
    #[default]
    Right,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
}

impl Direction {
    /// The moves that letters such as "RRU" stand for. Other characters are passed over.
    pub(crate) fn of_letters(letters: &str) -> Vec<Self> {
        letters.split("").filter_map(|letter| letter.parse().ok()).collect()
    }

    /// All four, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// After a right turn.
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// After a half turn.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// After a left turn.
    pub const fn anticlockwise(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// `U`, `R`, `D` or `L`.
    pub const fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["up", "right", "down", "left"][*self as usize])
    }
}

/// Reads `U`, `R`, `D` or `L`.
impl FromStr for Direction {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::ALL
            .into_iter()
            .find(|direction| text.chars().eq([direction.letter()]))
            .ok_or_else(|| ParseError::new(text, phrase!("error-not-direction")))
    }
}

/// The playable cells of a board, as columns by rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BoardSize {
    /// Columns.
    pub width: u16,
    /// Rows.
    pub height: u16,
}

impl BoardSize {
    /// A board of this many columns and rows.
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// How many cells it has.
    pub const fn area(self) -> u32 {
        self.width as u32 * self.height as u32
    }

    /// Whether the cell is on the board.
    pub fn contains(self, cell: Cell) -> bool {
        (0..self.height.into()).contains(&cell.row) && (0..self.width.into()).contains(&cell.column)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.area()).map(move |number| self.cell(number))
    }

    /// Where one move leads. Past a solid edge, that is off the board.
    pub fn neighbour(self, from: Cell, direction: Direction, edges: Edges) -> Cell {
        let next = from.toward(direction);
        if edges == Edges::Solid || self.contains(next) {
            return next;
        }
        let wrap = |place: i32, side: u16| place.rem_euclid(side.max(1).into());
        Cell::new(wrap(next.row, self.height), wrap(next.column, self.width))
    }

    /// The cells within this many rows and columns of one, itself too. On a tiny board that wraps,
    /// some come twice.
    pub(crate) fn around(
        self,
        middle: Cell,
        reach: u8,
        edges: Edges,
    ) -> impl Iterator<Item = Cell> {
        let offsets = -i32::from(reach)..=i32::from(reach);
        let place = move |place: i32, side: u16| match edges {
            Edges::Solid => place,
            Edges::Wrap => place.rem_euclid(side.max(1).into()),
        };
        let square = offsets.clone().flat_map(move |down| {
            let row = place(middle.row.saturating_add(down), self.height);
            let column = move |across| place(middle.column.saturating_add(across), self.width);
            offsets.clone().map(move |across| Cell::new(row, column(across)))
        });
        square.filter(move |&cell| self.contains(cell))
    }

    /// The rows and the columns between two cells, the shorter way round.
    pub(crate) fn gaps(self, one: Cell, other: Cell, edges: Edges) -> [u32; 2] {
        let gap = |straight: u32, side: u16| match edges {
            Edges::Solid => straight,
            Edges::Wrap => straight.min(u32::from(side).saturating_sub(straight)),
        };
        [
            gap(one.row.abs_diff(other.row), self.height),
            gap(one.column.abs_diff(other.column), self.width),
        ]
    }

    /// The fewest moves between two cells, with nothing in the way.
    pub(crate) fn distance(self, one: Cell, other: Cell, edges: Edges) -> u32 {
        self.gaps(one, other, edges).into_iter().fold(0, u32::saturating_add)
    }

    /// Where a side is even, it is the cell below or to the right of the true middle.
    pub(crate) fn middle(self) -> Cell {
        Cell::new((self.height / 2).into(), (self.width / 2).into())
    }

    /// The inverse of [`cell`](Self::cell), for a cell on the board.
    pub(crate) fn number(self, cell: Cell) -> usize {
        cell.row as usize * usize::from(self.width) + cell.column as usize
    }

    /// The cell with this number, counting row by row.
    pub(crate) const fn cell(self, number: u32) -> Cell {
        let width = self.width as u32;
        Cell::new((number / width) as i32, (number % width) as i32)
    }
}

impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Reads `WxH`, columns by rows.
impl FromStr for BoardSize {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let side = |part: &str| part.trim().parse().ok();
        text.split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some(Self::new(side(width)?, side(height)?)))
            .ok_or_else(|| ParseError::new(text, phrase!("error-not-size")))
    }
}

/// What happens at the side of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Edges {
    /// The snake crashes.
    Solid,
    /// The snake comes out on the other side.
    Wrap,
}

impl fmt::Display for Edges {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Solid => "solid",
            Self::Wrap => "wrap",
        })
    }
}

impl FromStr for Edges {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        crate::text::find_named([Self::Solid, Self::Wrap], text)
            .ok_or_else(|| ParseError::new(text, phrase!("error-not-edges")))
    }
}
