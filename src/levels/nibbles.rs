//! GNOME Nibbles' levels: a bare picture whose open edges wrap, with warps of 2x2 cells.

use super::{LevelError, LevelFile, Sheet, Tile, line::Line};
use crate::{
    locale::{Phrase, phrase},
    rules::{Cell, Direction, Edges, Portal},
};

const RANDOM_WARP: char = 'Q';
pub(super) const MOST_WARP_LETTERS: usize = 200;

/// Whether it has walls and a start in this format's letters, and none of ours.
pub(super) fn is_likely(text: &str) -> bool {
    let rows = || text.lines().map(str::trim_end).filter(|row| !row.is_empty());
    let is_grid = rows().count() >= 3
        && rows().all(|row| !row.contains(' ') && Some(row.len()) == rows().next().map(str::len));
    let is_lettered = is_grid
        && text.contains(|it| matches!(it, 'b'..='l'))
        && text.contains(['m', 'n', 'o', 'p']);
    !text.contains(['#', '>', '<', '^']) && (is_lettered || text.contains(['▲', '◀', '▼', '▶']))
}

pub(super) fn parse(text: &str) -> Result<LevelFile, LevelError> {
    use Direction::*;

    let rows: Vec<_> = Line::all(text).into_iter().filter(|line| !line.is_blank()).collect();
    let (mut sheet, mut letters) = (Sheet::default(), Vec::new());
    sheet.rules.edges = Edges::Wrap;
    sheet.read_picture(&rows, 1, |cell, letter| match letter {
        '.' | '+' | 'a' | ' ' => Ok(None),
        '\u{2500}'..='\u{257f}' | 'b'..='l' => Ok(Some(Tile::Wall)),
        '▲' | 'm' => Ok(Some(Tile::Start(Up))),
        '◀' | 'n' => Ok(Some(Tile::Start(Left))),
        '▼' | 'o' => Ok(Some(Tile::Start(Down))),
        '▶' | 'p' => Ok(Some(Tile::Start(Right))),
        'Q'..='Z' | 'r'..='z' if letters.len() < MOST_WARP_LETTERS => {
            letters.push((letter, cell));
            Ok(None)
        }
        'Q'..='Z' | 'r'..='z' => {
            Err(phrase!("error-nibbles-too-many-warps", most = MOST_WARP_LETTERS))
        }
        _ => Err(phrase!("error-nibbles-character", character = Phrase::quoted(letter))),
    })?;

    let mut file = sheet.to_level()?;
    for &(letter, corner) in &letters {
        let error =
            |cause: Phrase| sheet.error_at(corner, cause.with("warp", Phrase::verbatim(letter)));
        let is_mate =
            |&&(other, cell): &&(char, Cell)| other.eq_ignore_ascii_case(&letter) && cell != corner;
        let mate = match letters.iter().filter(is_mate).collect::<Vec<_>>()[..] {
            _ if letter == RANDOM_WARP => None,
            [&(other, cell)] if letter.is_uppercase() || other.is_uppercase() => {
                Some((other, cell))
            }
            [] | [_] => return Err(error(phrase!("error-nibbles-warp-one-end"))),
            _ => return Err(error(phrase!("error-nibbles-warp-third-end"))),
        };
        for (up, left) in
            [(1, 1), (1, 0), (0, 1), (0, 0)].into_iter().filter(|_| letter.is_uppercase())
        {
            let shifted = |corner: Cell| Cell::new(corner.row - up, corner.column - left);
            let cell = shifted(corner);
            let is_taken = sheet.tiles.contains_key(&cell)
                || file.level.portals.iter().any(|it| it.cell == cell);
            if is_taken || !sheet.rules.size.contains(cell) {
                return Err(error(phrase!("error-nibbles-warp-no-room")));
            }
            let to =
                mate.map(|(other, cell)| if other.is_uppercase() { shifted(cell) } else { cell });
            file.level.portals.push(Portal { cell, to, mark: letter as u8 - RANDOM_WARP as u8 });
        }
    }
    Ok(file)
}
