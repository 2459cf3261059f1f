//! What a level's goal makes worth eating.

use std::cmp::Ordering;

use crate::rules::{GameView, Objective, Standing};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Appetite {
    Grow,
    /// The snake is just as long as it should be.
    Hold,
    Shrink,
}

impl Appetite {
    pub fn in_game(game: GameView) -> Self {
        let Some(Standing { objective: Objective::Length(_), done, needed }) = game.standing()
        else {
            return Self::Grow;
        };
        match done.cmp(&needed) {
            Ordering::Less => Self::Grow,
            Ordering::Equal => Self::Hold,
            Ordering::Greater => Self::Shrink,
        }
    }

    /// What gives no length, such as a key, is always wanted.
    pub fn wants(self, growth: i32) -> bool {
        match growth.cmp(&0) {
            Ordering::Greater => self == Self::Grow,
            Ordering::Equal => true,
            Ordering::Less => self == Self::Shrink,
        }
    }
}
