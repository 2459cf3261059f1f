//! Why a replay cannot be shown.

use std::io;

use super::Replay;
use crate::{
    code::CodeError,
    locale::{Phrase, phrase},
    rules::SetupError,
};

/// Each message completes "cannot play this replay: ...".
#[derive(Debug, thiserror::Error)]
#[error("{}", self.phrase())]
#[non_exhaustive]
pub enum ReplayError {
    /// The file cannot be read, or the animation cannot be written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is some other kind of file.
    NotAReplay,
    /// Its format has this version, which is later than any known here.
    Newer(u32),
    /// It is cut short or garbled, as described.
    Damaged(String),
    /// Its game is outside the limits.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// It has this many moves, which is over [`Replay::MOST_MOVES`].
    TooLong(u64),
    /// Played again, it does not end as it says.
    #[non_exhaustive]
    Diverged {
        /// The result in the file, in words.
        recorded: String,
        /// The result of its moves, in words.
        found: String,
    },
    /// The caller stopped the work.
    Cancelled,
    /// It is whole, but has something that this release does not know, as described.
    Unknown(String),
    /// The file holds a code, which cannot be opened.
    #[doc(hidden)]
    Code(#[from] CodeError),
}

impl ReplayError {
    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            Self::Io(error) => Phrase::verbatim(error),
            Self::NotAReplay => phrase!("error-replay-other-file"),
            Self::Newer(version) => {
                phrase!("error-replay-newer", version = Phrase::verbatim(version))
            }
            Self::Damaged(how) => {
                let damage = Phrase::from_english(how, Damage::ALL.map(Damage::phrase));
                phrase!("error-replay-damaged", damage = damage)
            }
            Self::Setup(error) => error.phrase(),
            Self::TooLong(moves) => {
                phrase!("error-replay-too-long", moves = *moves, most = Replay::MOST_MOVES)
            }
            Self::Diverged { recorded, found } => {
                let [recorded, found] = [recorded, found].map(Phrase::verbatim);
                phrase!("error-replay-diverged", recorded = recorded, found = found)
            }
            Self::Code(error) => error.phrase(),
            Self::Cancelled => phrase!("error-replay-cancelled"),
            Self::Unknown(detail) => {
                phrase!("error-replay-unknown", detail = Phrase::verbatim(detail))
            }
        }
    }
}

/// What [`ReplayError::Damaged`] can describe.
#[derive(Clone, Copy)]
pub(super) enum Damage {
    CutShort,
    NoHeader,
    HeaderCutShort,
    SnakeCount,
    GarbledMoves,
    StepCount,
    Checksum,
}

impl Damage {
    const ALL: [Self; 7] = [
        Self::CutShort,
        Self::NoHeader,
        Self::HeaderCutShort,
        Self::SnakeCount,
        Self::GarbledMoves,
        Self::StepCount,
        Self::Checksum,
    ];

    fn phrase(self) -> Phrase {
        match self {
            Self::CutShort => phrase!("error-replay-cut-short"),
            Self::NoHeader => phrase!("error-replay-no-header"),
            Self::HeaderCutShort => phrase!("error-replay-header-cut-short"),
            Self::SnakeCount => phrase!("error-replay-snake-count"),
            Self::GarbledMoves => phrase!("error-replay-garbled-moves"),
            Self::StepCount => phrase!("error-replay-step-count"),
            Self::Checksum => phrase!("error-replay-checksum"),
        }
    }

    pub fn error(self) -> ReplayError {
        ReplayError::Damaged(self.phrase().to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damage_is_described_by_a_message_and_not_by_its_english() {
        let error = Replay::from_bytes(b"copperhead replay 1\n").unwrap_err();
        assert!(matches!(&error, ReplayError::Damaged(how) if how == "it is cut short"));
        let damage = phrase!("error-replay-cut-short");
        assert_eq!(error.phrase(), phrase!("error-replay-damaged", damage = damage));
    }

    #[test]
    fn a_count_is_grouped_and_a_version_is_not() {
        assert!(ReplayError::TooLong(123_456_789).to_string().contains("123,456,789 moves"));
        assert!(ReplayError::Newer(2000).to_string().contains("format 2000"));
    }
}
