//! Why a file of the player's could not be read or written.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use crate::locale::{Phrase, phrase};

/// A file of the player's that could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.phrase())]
pub struct FileError {
    operation: Operation,
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug)]
pub(super) enum Operation {
    Read,
    Save,
    /// The path is a folder.
    SaveIn,
    MoveAside,
}

#[derive(Debug)]
enum Cause {
    System(io::Error),
    Newer,
    TooLarge { most_bytes: u64 },
}

impl FileError {
    pub(super) fn of(operation: Operation, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self { operation, path: path.to_owned(), cause: Cause::System(error) }
    }

    pub(super) fn newer(path: &Path) -> Self {
        Self { operation: Operation::Read, path: path.to_owned(), cause: Cause::Newer }
    }

    pub(super) fn too_large(path: &Path, most_bytes: u64) -> Self {
        Self {
            operation: Operation::Read,
            path: path.to_owned(),
            cause: Cause::TooLarge { most_bytes },
        }
    }

    pub(super) fn is_newer(&self) -> bool {
        matches!(self.cause, Cause::Newer)
    }

    pub(super) fn kind(&self) -> ErrorKind {
        match &self.cause {
            Cause::System(error) => error.kind(),
            Cause::Newer => ErrorKind::Unsupported,
            Cause::TooLarge { .. } => ErrorKind::FileTooLarge,
        }
    }

    /// A sentence with no full stop.
    pub(crate) fn phrase(&self) -> Phrase {
        let sentence = match self.operation {
            Operation::Read => phrase!("error-file-read"),
            Operation::Save => phrase!("error-file-save"),
            Operation::SaveIn => phrase!("error-file-save-in"),
            Operation::MoveAside => phrase!("error-file-move"),
        };
        let cause = match &self.cause {
            Cause::System(error) => Phrase::verbatim(error),
            Cause::Newer => phrase!("error-file-newer"),
            Cause::TooLarge { most_bytes } => {
                phrase!("error-file-too-large", megabytes = most_bytes >> 20)
            }
        };
        sentence.with("path", self.path.as_path()).with("cause", cause)
    }
}
