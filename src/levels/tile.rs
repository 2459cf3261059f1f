//! What a letter of a picture stands for.

use crate::rules::{Direction, Directions, Piece};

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
    pub(super) fn of(letter: char, version: u32) -> Result<Option<Self>, String> {
        let pieces =
            [Piece::Food, Piece::Guarded(Directions::default()), Piece::Crate, Piece::Mark];
        let piece = pieces.into_iter().map(Self::Piece).find(|tile| tile.letter() == letter);
        let others = "floor (.), a wall (#), a start (^ > v <)";
        match (letter, STARTS.find(letter), PORTALS.find(letter)) {
            ('.' | ' ' | '\u{a0}', ..) => Ok(None),
            ('#', ..) => Ok(Some(Self::Wall)),
            (_, Some(heading), _) => Ok(Some(Self::Start(Direction::ALL[heading]))),
            (_, _, Some(mark)) => Ok(Some(Self::Portal(mark as u8))),
            _ if version >= PIECES_SINCE => piece.map(Some).ok_or_else(|| {
                format!("{letter:?} is not {others}, a portal (1 to 9), food (* or %), a crate ($) or a mark (+)")
            }),
            // Other games draw walls with these.
            _ if piece.is_some() => Err(format!(
                "{letter:?} needs \"version: {PIECES_SINCE}\" at the top, where * is food, % guarded food, $ a crate and + a mark. A wall is #"
            )),
            _ => Err(format!("{letter:?} is not {others} or a portal (1 to 9)")),
        }
    }
}
