//! The slips of a level that was typed or pasted: a picture that is indented, quoted or spread
//! out. Each is mended, with a warning that says how it was read.

use super::{LevelError, line::Line};

const AS_DRAWN: &str = "To keep it as it is drawn, begin the file with \"version: 1\"";

/// Takes off the `> ` that a reply puts before every line.
pub(super) fn unquote(lines: &mut [Line], warnings: &mut Vec<LevelError>) {
    let written = || lines.iter().filter(|line| !line.is_blank());
    let is_quoted = |line: &Line| line.text.starts_with("> ") || line.text == ">";
    if let Some(first) =
        written().next().filter(|_| written().count() > 2 && written().all(is_quoted))
    {
        let cause = format!("the \"> \" on every line is read as a quotation mark. {AS_DRAWN}");
        warnings.push(LevelError::new(first.number, 1, cause));
        lines.iter_mut().for_each(|line| line.text = line.text.get(2..).unwrap_or_default());
    }
}

/// Where the picture's columns are in the file's lines.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Columns {
    indent: usize,
    is_spaced: bool,
}

impl Columns {
    /// Each cell's character.
    pub fn cells(self, row: &str) -> impl Iterator<Item = char> {
        row.trim_end().chars().skip(self.indent).step_by(1 + usize::from(self.is_spaced))
    }

    /// Counting from 1.
    pub fn in_file(self, column: usize) -> usize {
        self.indent + (column << usize::from(self.is_spaced)) + 1
    }
}

/// Finds the picture that was meant in these rows, which neither begin nor end with a blank one.
pub(super) fn tidy(rows: &mut Vec<Line>, warnings: &mut Vec<LevelError>) -> Columns {
    let mut warn = |line: &Line, column, cause: &str| {
        warnings.push(LevelError::new(line.number, column, format!("{cause}. {AS_DRAWN}")));
    };
    if rows.len() >= 5 && rows.iter().enumerate().all(|(row, it)| it.is_blank() == (row % 2 == 1)) {
        warn(&rows[1], 1, "the blank lines between the rows are left out");
        rows.retain(|row| !row.is_blank());
    }

    let mut columns = Columns::default();
    let drawn = || rows.iter().filter(|row| !row.is_blank());
    let indent_of = |row: &Line| row.text.chars().take_while(|it| it.is_whitespace()).count();
    if let Some(indent @ 1..) = drawn().map(indent_of).min() {
        let has_dots = drawn().any(|row| row.text.contains('.'));
        if has_dots || drawn().all(|row| row.text.chars().nth(indent) == Some('#')) {
            warn(&rows[0], 1, "the indent before every row is left out");
            columns.indent = indent;
        } else {
            warn(&rows[0], 1, "every row is indented, and those spaces are read as floor");
        }
    }

    let is_spaced =
        |row: &Line| columns.cells(row.text).skip(1).step_by(2).all(char::is_whitespace);
    if drawn().all(is_spaced) && drawn().any(|row| row.text.split_whitespace().count() >= 3) {
        warn(&rows[0], columns.indent + 2, "the spaces between the cells are left out");
        columns.is_spaced = true;
    }
    columns
}
