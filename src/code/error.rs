//! Why a code cannot be made or opened.

use crate::locale::{Phrase, phrase};

/// A file's first megabyte has room for this many, even wrapped and in UTF-16.
pub(super) const MOST_LETTERS: usize = 200_000;
pub(super) const MOST_UNPACKED_BYTES: usize = 1 << 20;

/// Each message completes "cannot open this code: ...".
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
#[non_exhaustive]
pub enum CodeError {
    /// There is no code in the text.
    NotFound,
    /// The text ends before the code does.
    CutShort,
    /// Its checksum does not match.
    Damaged,
    /// Its checksum matches, but Copperhead did not make it.
    Malformed,
    /// Its format has this version, which is later than any known here.
    Newer(u32),
    /// It is whole, but holds something that this release does not know.
    Unknown,
    /// It has too many characters, or unpacks to too many bytes.
    TooLarge,
    /// A game was asked for.
    HoldsLevel,
    /// A level was asked for.
    HoldsGame,
    /// A program has given the level rules that no level file can state.
    UnwritableLevel,
    /// What it holds is refused, as it would be in a file.
    Refused(Cause),
}

/// Why a replay or a level is refused. Their own errors belong to the layer above.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cause(Phrase);

impl CodeError {
    pub(crate) fn refused(cause: Phrase) -> Self {
        Self::Refused(Cause(cause))
    }

    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            Self::NotFound => phrase!("code-not-found"),
            Self::CutShort => phrase!("code-cut-short"),
            Self::Damaged => phrase!("code-damaged"),
            Self::Malformed => phrase!("code-malformed"),
            Self::Newer(version) => phrase!("code-newer", version = *version),
            Self::Unknown => phrase!("code-unknown"),
            Self::TooLarge => phrase!(
                "code-too-large",
                letters = MOST_LETTERS,
                megabytes = MOST_UNPACKED_BYTES >> 20
            ),
            Self::HoldsLevel => phrase!("code-holds-level"),
            Self::HoldsGame => phrase!("code-holds-game"),
            Self::UnwritableLevel => phrase!("code-unwritable-level"),
            Self::Refused(Cause(cause)) => cause.clone(),
        }
    }
}
