//! What is wrong with a level, and where.

use std::{fmt, path::Path};

use crate::{
    locale::{Phrase, phrase},
    rules::Cell,
    text::printable,
};

/// Shown as `file:line:column: cause`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelError {
    /// Counting from 1. It is 0 if the file could not be read at all.
    pub line: usize,
    /// In characters, counting from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
    pub(crate) cell: Option<Cell>,
    /// The file is from a newer release.
    pub(crate) is_newer: bool,
    /// The cause in no language yet. It is boxed to keep every `Result` small.
    message: Box<Phrase>,
    file: Option<String>,
}

impl LevelError {
    pub(super) fn new(line: usize, column: usize, cause: Phrase) -> Self {
        Self {
            line,
            column,
            cause: printable(&cause.to_string(), 240),
            cell: None,
            is_newer: false,
            message: Box::new(cause),
            file: None,
        }
    }

    /// For a fault that is on no one line.
    pub(super) fn of_file(cause: impl Into<Phrase>) -> Self {
        Self::new(0, 0, cause.into())
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self { file: Some(printable(&path.to_string_lossy(), 4096)), ..self }
    }

    /// Where, and then what.
    pub(crate) fn phrase(&self) -> Phrase {
        let place = match (self.file.as_ref().map(Phrase::verbatim), self.line) {
            (None, 0) => return self.cause_phrase(),
            (None, _) => phrase!("error-level-at"),
            (Some(file), 0) => phrase!("error-level-in-file", file = file),
            (Some(file), _) => phrase!("error-level-in-file-at", file = file),
        };
        let [line, column] = [self.line, self.column].map(Phrase::verbatim);
        place.with("line", line).with("column", column).with("cause", self.cause_phrase())
    }

    /// A cause that quoted so much as to be cut short, or that a caller has changed, stays so.
    pub(crate) fn cause_phrase(&self) -> Phrase {
        Phrase::from_english(&self.cause, [Phrase::clone(&self.message)])
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.phrase().fmt(f)
    }
}

impl std::error::Error for LevelError {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::{Format, LevelFile};

    fn error_in(text: &str) -> LevelError {
        LevelFile::parse(text.as_bytes(), Format::Own).unwrap_err()
    }

    #[test]
    fn the_cause_is_a_message_and_the_place_has_plain_digits() {
        let error = error_in(&format!("{}.>#", "\n".repeat(1233)));
        assert_eq!(error.cause_phrase(), phrase!("error-level-start-faces-wall"));
        assert_eq!(error.to_string(), "1234:2: the start faces a wall");
        let error = error.in_file(Path::new("a.level"));
        assert_eq!(error.to_string(), "a.level:1234:2: the start faces a wall");
    }

    #[test]
    fn a_number_to_be_typed_has_plain_digits() {
        assert_eq!(error_in("goal: 0\n.>.").cause, "goal must be a number from 1 to 10000");
    }

    #[test]
    fn a_vast_value_is_not_quoted_whole() {
        let error = error_in(&format!("mode: {}\n.>.", "x".repeat(5000)));
        assert_eq!(error.cause_phrase().to_string().len(), 240);
    }
}
