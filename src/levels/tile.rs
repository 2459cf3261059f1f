//! What a letter of a picture stands for.

use crate::{
    locale::{Phrase, phrase},
    rules::{Direction, Directions, Piece},
};

/// The version of the format that brought food, crates and marks.
pub(super) const PIECES_SINCE: u32 = 2;

const STARTS: &str = "^>v<";
/// No V, which would be taken for a start, and no O or 0.
const PORTALS: &str = "123456789ABCDEFGHIJKLMNPQRSTUWXYZ";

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
        match self {
            Self::Wall => '#',
            Self::Start(heading) => STARTS.as_bytes()[heading as usize].into(),
            Self::Portal(mark) => PORTALS.as_bytes()[usize::from(mark % Self::PORTAL_MARKS)].into(),
            Self::Piece(Piece::Food) => '*',
            Self::Piece(Piece::Guarded(_)) => '%',
            Self::Piece(Piece::Crate) => '$',
            Self::Piece(Piece::Mark) => '+',
        }
    }

    /// `Ok(None)` is floor. Guarded food has yet to be given its sides.
    pub(super) fn of(letter: char, version: u32) -> Result<Option<Self>, Phrase> {
        let pieces =
            [Piece::Food, Piece::Guarded(Directions::default()), Piece::Crate, Piece::Mark];
        let piece = pieces.into_iter().map(Self::Piece).find(|tile| tile.letter() == letter);
        let character = || Phrase::quoted(letter);
        match (letter, STARTS.find(letter), PORTALS.find(letter)) {
            ('.' | ' ' | '\u{a0}', ..) => Ok(None),
            ('#', ..) => Ok(Some(Self::Wall)),
            (_, Some(heading), _) => Ok(Some(Self::Start(Direction::ALL[heading]))),
            (_, _, Some(mark)) => Ok(Some(Self::Portal(mark as u8))),
            _ if version >= PIECES_SINCE => piece
                .map(Some)
                .ok_or_else(|| phrase!("error-level-character", character = character())),
            // Other games draw walls with these.
            _ if piece.is_some() => Err(phrase!(
                "error-level-needs-version",
                character = character(),
                version = Phrase::verbatim(PIECES_SINCE)
            )),
            _ => Err(phrase!("error-level-character-version-1", character = character())),
        }
    }
}
