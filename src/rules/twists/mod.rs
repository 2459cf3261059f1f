//! Twists. Each is one file of systems, and any of them combine but for the pairs in [`CLASHES`].

mod bricks;
mod drift;
mod feast;
mod flip;
mod mirror;
mod poison;
mod portal;
mod set;
mod zen;

use std::fmt;

use bevy::prelude::*;

pub use poison::Poison;
pub use set::Twists;

pub(crate) use drift::Drift;
pub(super) use mirror::{is_mirror_centre, meets_own_image, reflection};
pub(crate) use portal::Twin;

/// A change to the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Twist {
    /// 3, 5 or 10 foods at once.
    Feast,
    /// A wall grows after every second food.
    Bricks,
    /// Food comes in pairs. Eat one, and come out of the other.
    Portal,
    /// Head and tail swap on eating.
    Flip,
    /// Food moves and bounces.
    Drift,
    /// A second snake mirrors yours, and is deadly.
    Mirror,
    /// Bad food takes length.
    Poison,
    /// You see only around the head and the food.
    Dark,
    /// A crash only stops you until you turn.
    Zen,
}

/// Pairs that cannot work together, and why.
const CLASHES: [(Twist, Twist, &str); 1] = [(
    Twist::Portal,
    Twist::Mirror,
    "a jump could land inside the mirror snake, with no way to dodge",
)];

impl Twist {
    /// Every twist, in the order in which they have their say. A new one goes last.
    pub const ALL: &[Self] = &[
        Self::Feast,
        Self::Bricks,
        Self::Portal,
        Self::Flip,
        Self::Drift,
        Self::Mirror,
        Self::Poison,
        Self::Dark,
        Self::Zen,
    ];

    pub(super) fn plugin(self) -> fn(&mut App) {
        match self {
            Self::Feast => feast::plugin,
            Self::Bricks => bricks::plugin,
            Self::Portal => portal::plugin,
            Self::Flip => flip::plugin,
            Self::Drift => drift::plugin,
            Self::Mirror => mirror::plugin,
            Self::Poison => poison::plugin,
            // It changes only what is drawn.
            Self::Dark => |_| {},
            Self::Zen => zen::plugin,
        }
    }
}

impl fmt::Display for Twist {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}
