//! What a letter of a picture stands for.

use crate::{
    locale::{Phrase, phrase},
    rules::{Direction, Directions, KeyColour, Piece},
};

/// The version of the format that brought food, crates and marks.
const PIECES_SINCE: u32 = 2;
/// The one that brought all other pieces, goals other than a number, and worlds.
pub(super) const LATEST_VERSION: u32 = 3;

const STARTS: &str = "^>v<";
/// No V, which would be taken for a start, and no O or 0.
const PORTALS: &str = "123456789ABCDEFGHIJKLMNPQRSTUWXYZ";
const NUMBERS: &str = "abcdefghi";
const KEYS: &str = "klm";
const DOORS: &str = "xyz";
/// Each bulges the way that it points.
const ARROWS: &str = "n)u(";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tile {
    Wall,
    Start(Direction),
    /// One end of the pair with this mark.
    Portal(u8),
    Piece(Piece),
}

impl Tile {
    pub const PORTAL_MARKS: u8 = PORTALS.len() as u8;

    pub(super) fn letter(self) -> char {
        let nth =
            |letters: &str, place: usize| char::from(letters.as_bytes()[place % letters.len()]);
        match self {
            Self::Wall => '#',
            Self::Start(heading) => nth(STARTS, heading as usize),
            Self::Portal(mark) => nth(PORTALS, mark.into()),
            Self::Piece(piece) => match piece {
                Piece::Food => '*',
                Piece::Guarded(_) => '%',
                Piece::Crate => '$',
                Piece::Mark => '+',
                Piece::Poison => '!',
                Piece::Exit => '@',
                Piece::Numbered(number) => nth(NUMBERS, number.saturating_sub(1).into()),
                Piece::Key(colour) => nth(KEYS, colour as usize),
                Piece::Door(colour) => nth(DOORS, colour as usize),
                Piece::Arrow(way) => nth(ARROWS, way as usize),
                Piece::Hurdle => 'j',
                Piece::Switch => 's',
                Piece::Plate => 'o',
                Piece::Gate { is_open: false } => '|',
                Piece::Gate { is_open: true } => '_',
                Piece::Patrol(Direction::Left | Direction::Right) => '~',
                Piece::Patrol(Direction::Up | Direction::Down) => '"',
                Piece::Enemy => '&',
            },
        }
    }

    /// The first version of the format that has it.
    pub(super) fn version(self) -> u32 {
        match self {
            Self::Wall | Self::Start(_) | Self::Portal(_) => 1,
            Self::Piece(Piece::Food | Piece::Guarded(_) | Piece::Crate | Piece::Mark) => {
                PIECES_SINCE
            }
            Self::Piece(_) => LATEST_VERSION,
        }
    }

    /// `Ok(None)` is floor. Guarded food has yet to be given its sides.
    pub(super) fn of(letter: char, version: u32) -> Result<Option<Self>, Phrase> {
        let character = || Phrase::quoted(letter);
        if matches!(letter, '.' | ' ' | '\u{a0}') {
            return Ok(None);
        }
        match Self::all().find(|tile| tile.letter() == letter) {
            Some(tile) if tile.version() <= version => Ok(Some(tile)),
            // Other games draw walls with these.
            Some(tile) if tile.version() == PIECES_SINCE => Err(phrase!(
                "error-level-needs-version",
                character = character(),
                version = Phrase::verbatim(PIECES_SINCE)
            )),
            Some(_) => Err(phrase!(
                "error-level-needs-latest",
                character = character(),
                version = Phrase::verbatim(LATEST_VERSION)
            )),
            None if version >= PIECES_SINCE => {
                Err(phrase!("error-level-character", character = character()))
            }
            None => Err(phrase!("error-level-character-version-1", character = character())),
        }
    }

    /// One for each letter.
    fn all() -> impl Iterator<Item = Self> {
        use Piece::*;

        let plain = [Food, Crate, Mark, Poison, Exit, Hurdle, Switch, Plate, Enemy];
        let pieces = (plain.into_iter().chain([Guarded(Directions::default())]))
            .chain((1..=Piece::MOST_NUMBERED).map(Numbered))
            .chain(KeyColour::ALL.into_iter().flat_map(|colour| [Key(colour), Door(colour)]))
            .chain(Direction::ALL.map(Arrow))
            .chain([false, true].map(|is_open| Gate { is_open }))
            .chain([Direction::Right, Direction::Down].map(Patrol));
        ([Self::Wall].into_iter().chain(Direction::ALL.map(Self::Start)))
            .chain((0..Self::PORTAL_MARKS).map(Self::Portal))
            .chain(pieces.map(Self::Piece))
    }
}
