//! nSnake's levels: `key=value` lines, then a picture between `start` and `end`.

use super::{LevelError, MOST_LEVEL_NAME_LETTERS, Sheet, Tile, line::Line};
use crate::{
    locale::{Phrase, phrase},
    rules::{Cell, Direction, Edges},
    text::printable,
};

/// Where nSnake puts the snake on a level with no `@`.
const DEFAULT_START: Cell = Cell::new(1, 1);

/// Whether it has the line that opens this format's picture.
pub(super) fn is_likely(text: &str) -> bool {
    text.lines().any(|line| line.trim().eq_ignore_ascii_case("start"))
}

pub(super) fn parse(text: &str) -> Result<Sheet, LevelError> {
    let lines = Line::all(text);
    let find = |word: &str, from: usize| {
        let found =
            lines[from..].iter().position(|line| line.text.trim().eq_ignore_ascii_case(word));
        let lack = || {
            let cause = phrase!("error-nsnake-no-line", word = Phrase::quoted(word));
            LevelError::new(lines.len().max(1), 1, cause)
        };
        found.map(|found| from + found).ok_or_else(lack)
    };
    let start = find("start", 0)?;
    let end = find("end", start)?;

    let mut sheet = Sheet::default();
    sheet.rules.edges = Edges::Wrap;
    for (key, value) in
        lines[..start].iter().chain(&lines[end..]).filter_map(|line| line.text.split_once('='))
    {
        match key.trim().to_lowercase().as_str() {
            "name" => sheet.name = printable(value.trim(), MOST_LEVEL_NAME_LETTERS),
            "author" => sheet.author = printable(value.trim(), MOST_LEVEL_NAME_LETTERS),
            _ => {}
        }
    }
    sheet.read_picture(&lines[start + 1..end], end + 1, |_, letter| {
        Ok(match letter {
            '#' => Some(Tile::Wall),
            '@' => Some(Tile::Start(Direction::Right)),
            _ => None,
        })
    })?;

    let has_start = sheet.has(Tile::Start(Direction::Right));
    if !has_start && sheet.rules.size.contains(DEFAULT_START) {
        sheet.tiles.entry(DEFAULT_START).or_insert(Tile::Start(Direction::Right));
    }
    Ok(sheet)
}
