//! Twists. Each is one file, which says all that the rules need to know of it.

mod bricks;
pub(crate) mod crates;
mod dark;
mod drift;
mod feast;
mod flip;
mod mirror;
pub(crate) mod poison;
mod portal;
mod shield;
mod text;
mod zen;

use super::{Twist, rule_set::TwistModule};

impl Twist {
    pub(super) fn module(self) -> TwistModule {
        match self {
            Self::Feast => feast::TWIST,
            Self::Bricks => bricks::TWIST,
            Self::Portal => portal::TWIST,
            Self::Flip => flip::TWIST,
            Self::Drift => drift::TWIST,
            Self::Mirror => mirror::TWIST,
            Self::Poison => poison::TWIST,
            Self::Dark => dark::TWIST,
            Self::Zen => zen::TWIST,
            Self::Shield => shield::TWIST,
            Self::Crates => crates::TWIST,
        }
    }
}
