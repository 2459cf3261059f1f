//! What is wrong with a level, and where.

use std::{fmt, path::Path};

use crate::{rules::Cell, text::printable};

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
    file: String,
}

impl LevelError {
    pub(super) fn new(line: usize, column: usize, cause: impl fmt::Display) -> Self {
        Self {
            line,
            column,
            cause: printable(&cause.to_string(), 240),
            cell: None,
            is_newer: false,
            file: String::new(),
        }
    }

    /// For a fault that is on no one line.
    pub(crate) fn of_file(cause: impl fmt::Display) -> Self {
        Self::new(0, 0, cause)
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self { file: printable(&path.to_string_lossy(), 4096) + ":", ..self }
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self { line: 0, file, cause, .. } => write!(f, "{file} {cause}"),
            Self { file, line, column, cause, .. } => write!(f, "{file}{line}:{column}: {cause}"),
        }
    }
}

impl std::error::Error for LevelError {}
