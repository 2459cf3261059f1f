//! nSnake's levels: `key=value` lines, then a picture between `start` and `end`.

use super::{LevelError, MOST_NAME_LETTERS, Sheet, Tile};
use crate::{
    rules::{Direction, Edges},
    text::printable,
};

pub(super) fn parse(text: &str) -> Result<Sheet, LevelError> {
    let lines: Vec<(&str, usize)> = text.lines().zip(1..).collect();
    let find = |word: &str, from: usize| {
        let found =
            lines[from..].iter().position(|(line, _)| line.trim().eq_ignore_ascii_case(word));
        let lack = || {
            LevelError::new(lines.len().max(1), 1, format!("there is no line that says {word:?}"))
        };
        found.map(|found| from + found).ok_or_else(lack)
    };
    let start = find("start", 0)?;
    let end = find("end", start)?;

    let mut sheet = Sheet::default();
    sheet.rules.edges = Edges::Wrap;
    for (key, value) in
        lines[..start].iter().chain(&lines[end..]).filter_map(|(line, _)| line.split_once('='))
    {
        match key.trim().to_lowercase().as_str() {
            "name" => sheet.name = printable(value.trim(), MOST_NAME_LETTERS),
            "author" => sheet.author = printable(value.trim(), MOST_NAME_LETTERS),
            _ => {}
        }
    }
    sheet.draw(&lines[start + 1..end], end + 1, |_, letter| {
        Ok(match letter {
            '#' => Some(Tile::Wall),
            '@' => Some(Tile::Start(Direction::Right)),
            _ => None,
        })
    })?;

    Ok(sheet)
}
