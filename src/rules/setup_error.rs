//! Why a setup cannot be played.

use super::{BoardSize, Cell, RushError, Scoring, Twist};
use crate::locale::{Phrase, phrase};

pub(crate) const MOST_SNAKES: usize = 8;
/// Each push has the way to a mark looked for anew, for every crate.
pub(crate) const MOST_PIECES: usize = 200;

/// Why a [`Setup`](super::Setup) cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
#[non_exhaustive]
pub enum SetupError {
    /// A side of the board is too short or too long.
    #[non_exhaustive]
    Size {
        /// The size asked for.
        size: BoardSize,
        /// The shortest side allowed.
        least: u16,
        /// The longest side allowed.
        most: u16,
    },
    /// Something that the level places is not on the board.
    OffBoard(Cell),
    /// The level places two things on one cell.
    Crowded(Cell),
    /// The level has more starts than a game has seats.
    TooManySnakes(usize),
    /// The level places this many pieces, apart from walls and portals, which is over the limit.
    TooManyPieces(usize),
    /// The named rule is zero.
    Zero(&'static str),
    /// Two twists cannot work together.
    #[non_exhaustive]
    Clash {
        /// The first of them.
        one: Twist,
        /// The second.
        other: Twist,
        /// Why not.
        reason: &'static str,
    },
    /// A flat score is out of range.
    Scoring(Scoring),
    /// No longer given: see [`OneSnakeOnly`](Self::OneSnakeOnly).
    #[doc(hidden)]
    TwistsInMatch,
    /// There are several snakes, and a twist that cannot work with them.
    #[non_exhaustive]
    OneSnakeOnly {
        /// Which twist.
        twist: Twist,
        /// Why.
        reason: &'static str,
    },
    /// Something in it does not go with Rush.
    Rush(RushError),
    /// A round of versus has one snake, a team with none, or a level's goal.
    Party,
}

/// A rule that [`SetupError::Zero`] can name.
#[derive(Clone, Copy)]
pub(super) enum ZeroRule {
    Length,
    Bonus,
}

impl ZeroRule {
    const ALL: [Self; 2] = [Self::Length, Self::Bonus];

    fn phrase(self) -> Phrase {
        match self {
            Self::Length => phrase!("error-setup-zero-length"),
            Self::Bonus => phrase!("error-setup-zero-bonus"),
        }
    }

    pub fn error(self) -> SetupError {
        SetupError::Zero(self.phrase().static_english())
    }
}

impl SetupError {
    pub(crate) fn phrase(&self) -> Phrase {
        match *self {
            Self::Size { size, least, most } => phrase!(
                "error-setup-size",
                size = Phrase::verbatim(size),
                least = Phrase::verbatim(least),
                most = Phrase::verbatim(most),
            ),
            Self::OffBoard(cell) => phrase!("error-setup-off-board", cell = Phrase::verbatim(cell)),
            Self::Crowded(cell) => phrase!("error-setup-crowded", cell = Phrase::verbatim(cell)),
            Self::TooManySnakes(starts) => {
                phrase!("error-setup-too-many-snakes", starts = starts, most = MOST_SNAKES)
            }
            Self::TooManyPieces(pieces) => {
                phrase!("error-setup-too-many-pieces", pieces = pieces, most = MOST_PIECES)
            }
            Self::Zero(rule) => {
                let rule = Phrase::from_english(rule, ZeroRule::ALL.map(ZeroRule::phrase));
                phrase!("error-setup-zero", rule = rule)
            }
            Self::Clash { one, other, reason } => {
                let reasons = one.module().clashes.iter().map(|clash| (clash.reason)());
                phrase!(
                    "error-clash",
                    one = one.phrase(),
                    other = other.phrase(),
                    reason = Phrase::from_english(reason, reasons),
                )
            }
            Self::Scoring(scoring) => {
                phrase!("error-setup-scoring", scoring = Phrase::verbatim(scoring))
            }
            Self::Rush(error) => error.phrase(),
            Self::Party => phrase!("error-setup-party"),
            Self::TwistsInMatch => phrase!("error-setup-twists-in-match"),
            Self::OneSnakeOnly { twist, reason } => {
                let known = twist.module().one_snake_only.map(|reason| reason());
                let reason = Phrase::from_english(reason, known);
                phrase!("error-one-snake", twist = twist.phrase(), reason = reason)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Catalogue;

    #[test]
    fn the_english_in_a_public_field_is_translated_too() {
        let mut errors = Vec::from(ZeroRule::ALL.map(|rule| (rule.error(), rule.phrase())));
        for &twist in Twist::ALL {
            for clash in twist.module().clashes {
                let (other, words) = (clash.with, (clash.reason)());
                let reason = words.static_english();
                errors.push((SetupError::Clash { one: twist, other, reason }, words));
            }
            if let Some(words) = twist.module().one_snake_only.map(|reason| reason()) {
                let reason = words.static_english();
                errors.push((SetupError::OneSnakeOnly { twist, reason }, words));
            }
        }
        let pseudo = Catalogue::pseudo();
        for (error, words) in errors {
            assert!(error.to_string().contains(words.static_english()), "{error}");
            assert!(pseudo.format(&error.phrase()).contains(&pseudo.format(&words)), "{error}");
        }
    }

    #[test]
    fn a_callers_own_words_are_kept() {
        assert_eq!(SetupError::Zero("luck").to_string(), "luck must be at least 1");
    }
}
