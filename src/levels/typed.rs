//! The slips of a level that was typed or pasted: a picture that is indented, quoted or spread
//! out. What is plain is mended, and each gets a warning that says how it was read.

use super::{
    LevelError,
    line::{Capitals, Line},
};
use crate::locale::phrase;

/// Three spaces between cells.
const WIDEST_CELL: usize = 4;
const DEEPEST_QUOTE: usize = 8;

/// Takes off the `> ` or `>> ` that a reply puts before every line but its own.
pub(super) fn unquote(lines: &mut [Line], warnings: &mut Vec<LevelError>) {
    let marks = |line: &Line| {
        let rest = line.text.trim_start_matches('>');
        let count = line.text.len() - rest.len();
        Some(count + rest.len().min(1))
            .filter(|_| count > 0 && (rest.is_empty() || rest.starts_with(' ')))
    };
    let is_aside =
        |line: &Line| line.is_blank() || line.is_divider() || line.is_prose(Capitals::Portals);
    // A reply to a reply has marks before marks.
    for depth in 0..DEEPEST_QUOTE {
        let quoted = || lines.iter().filter(|line| marks(line).is_some());
        if quoted().count() < 3 || lines.iter().any(|line| marks(line).is_none() && !is_aside(line))
        {
            return;
        }
        let first = quoted().next().filter(|_| depth == 0);
        warnings
            .extend(first.map(|it| LevelError::new(it.number, 1, phrase!("warning-level-quoted"))));
        lines.iter_mut().for_each(|line| line.text = &line.text[marks(line).unwrap_or(0)..]);
    }
}

/// Where the picture's columns are in the file's lines.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Columns {
    indent: usize,
    /// The spaces after each cell.
    gap: usize,
}

impl Columns {
    /// Each cell's character.
    pub fn cells(self, row: &str) -> impl Iterator<Item = char> {
        row.trim_end().chars().skip(self.indent).step_by(1 + self.gap)
    }

    /// Counting from 1.
    pub fn in_file(self, column: usize) -> usize {
        self.indent + column * (1 + self.gap) + 1
    }
}

/// Finds the picture that was meant in these rows, which neither begin nor end with a blank one.
pub(super) fn tidy(rows: &mut Vec<Line>, warnings: &mut Vec<LevelError>) -> Columns {
    drop_blank_lines(rows, warnings);
    let drawn: Vec<Line> = rows.iter().copied().filter(|row| !row.is_blank()).collect();
    let indent = find_indent(&drawn, warnings);
    Columns { indent, gap: find_gap(&drawn, indent, warnings) }
}

fn drop_blank_lines(rows: &mut Vec<Line>, warnings: &mut Vec<LevelError>) {
    let Some(blank) = rows.iter().find(|row| row.is_blank()).map(|row| row.number) else {
        return;
    };
    let are_apart = rows.windows(2).all(|pair| pair.iter().any(Line::is_blank));
    let cause = if are_apart && rows.iter().filter(|row| !row.is_blank()).count() >= 3 {
        rows.retain(|row| !row.is_blank());
        phrase!("warning-level-blank-lines")
    } else {
        phrase!("warning-level-blank-row")
    };
    warnings.push(LevelError::new(blank, 1, cause));
}

fn find_indent(rows: &[Line], warnings: &mut Vec<LevelError>) -> usize {
    let indent_of = |row: &Line| row.text.chars().take_while(|it| it.is_whitespace()).count();
    let least = rows.iter().map(indent_of).min().unwrap_or(0);
    // Where spaces are the floor, a row may well begin with some.
    let has_dots = rows.iter().any(|row| row.text.contains('.'));
    let is_walled = rows.iter().all(|row| row.text.trim_start().starts_with('#'));
    let indent = if has_dots || is_walled { least } else { 0 };
    if indent > 0 {
        warnings.push(LevelError::new(rows[0].number, 1, phrase!("warning-level-indent")));
    }
    if let Some(row) = rows.iter().find(|row| indent_of(row) > indent)
        && (has_dots || is_walled || least > 0)
    {
        warnings.push(LevelError::new(row.number, 1, phrase!("warning-level-row-indent")));
    }
    indent
}

fn find_gap(rows: &[Line], indent: usize, warnings: &mut Vec<LevelError>) -> usize {
    let is_spread = |&gap: &usize| {
        let mut letters = rows.iter().flat_map(|row| row.text.chars().skip(indent).enumerate());
        letters.all(|(column, letter)| column % (1 + gap) == 0 || letter.is_whitespace())
    };
    let has_long_row = rows.iter().any(|row| row.text.split_whitespace().count() >= 3);
    let gap = (1..WIDEST_CELL).rfind(is_spread).filter(|_| has_long_row);
    if gap.is_some() {
        warnings.push(LevelError::new(rows[0].number, indent + 2, phrase!("warning-level-spaces")));
    }
    gap.unwrap_or(0)
}
