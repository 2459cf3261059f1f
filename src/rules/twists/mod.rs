//! Twists. Each is one file, which says all that the rules need to know of it.

mod arrows;
mod bricks;
pub(crate) mod cheese;
mod conditions;
pub(crate) mod crates;
pub(crate) mod dark;
mod drift;
pub(super) mod feast;
mod flip;
pub(crate) mod hedges;
pub(crate) mod hurdles;
pub(crate) mod keys;
pub(crate) mod magnet;
pub(crate) mod mines;
mod mirror;
pub(crate) mod order;
pub(crate) mod passable;
pub(crate) mod phase;
pub(crate) mod poison;
mod portal;
mod shield;
mod sites;
pub(crate) mod soft;
pub(crate) mod statues;
mod text;
mod ways;
mod zen;

pub(crate) use sites::CLEARANCE;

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
            Self::Keys => keys::TWIST,
            Self::Cheese => cheese::TWIST,
            Self::Statues => statues::TWIST,
            Self::Mines => mines::TWIST,
            Self::Arrows => arrows::TWIST,
            Self::Magnet => magnet::TWIST,
            Self::Phase => phase::TWIST,
            Self::Order => order::TWIST,
            Self::Hurdles => hurdles::TWIST,
            Self::Hedges => hedges::TWIST,
        }
    }
}
