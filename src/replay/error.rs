//! Why a replay cannot be shown.

use std::io;

use super::Replay;
use crate::{code::CodeError, rules::SetupError, text::grouped};

/// Each message completes "cannot play this replay: ...".
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The file cannot be read, or the animation cannot be written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is some other kind of file.
    #[error("it is not a Copperhead replay")]
    NotAReplay,
    /// Its format has this version, which is later than any known here.
    #[error("it is from a newer Copperhead (format {0}), so update the game")]
    Newer(u32),
    /// It is cut short or garbled, as described.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// Its game is outside the limits.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// It has this many moves, which is over [`Replay::MOST_MOVES`].
    #[error("it has {} moves, and the limit is {}", grouped(*.0), grouped(Replay::MOST_MOVES))]
    TooLong(u64),
    /// Played again, it does not end as it says.
    #[error("it records {recorded}, but its moves lead to {found}")]
    #[non_exhaustive]
    Diverged {
        /// The result in the file, in words.
        recorded: String,
        /// The result of its moves, in words.
        found: String,
    },
    /// The caller stopped the work.
    #[error("it was cancelled")]
    Cancelled,
    /// It is whole, but has something that this release does not know, as described.
    #[error("it seems to be from a newer Copperhead, so update the game ({0})")]
    Unknown(String),
    /// The file holds a code, which cannot be opened.
    #[doc(hidden)]
    #[error(transparent)]
    Code(#[from] CodeError),
}
