//! What does not go with Rush.

use crate::{
    locale::{Phrase, phrase},
    rules::{Setup, Twist},
};

/// Those that change neither food, nor what a meal does, nor what a crash is.
pub(super) const TWISTS: &[Twist] = &[Twist::Mirror, Twist::Dark];

/// Why a setup cannot be played as Rush.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub struct RushError(Cause);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Cause {
    SeveralSnakes,
    Twist(Twist),
}

impl RushError {
    pub(crate) fn phrase(self) -> Phrase {
        match self.0 {
            Cause::SeveralSnakes => phrase!("error-rush-snakes"),
            Cause::Twist(twist) => {
                let allowed = Phrase::all_of(TWISTS.iter().map(|it| it.phrase()));
                phrase!("error-rush-twist", twist = twist.phrase(), allowed = allowed)
            }
        }
    }
}

pub(in crate::rules) fn check(setup: &Setup) -> Result<(), RushError> {
    if !setup.rules.is_rush() {
        return Ok(());
    }
    if setup.snake_count() > 1 {
        return Err(RushError(Cause::SeveralSnakes));
    }
    let refused = setup.twists_in_play().find(|twist| !TWISTS.contains(twist));
    refused.map_or(Ok(()), |twist| Err(RushError(Cause::Twist(twist))))
}
