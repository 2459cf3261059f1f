//! Run conditions that several twists share.

use bevy::prelude::*;

use crate::rules::{Progress, Stride};

/// A snake ate a food on this step.
pub(super) fn has_eaten(strides: Query<&Stride>) -> bool {
    strides.iter().any(Stride::eats_food)
}

/// Or else the board is being stocked for the first step.
pub(super) fn has_eaten_or_begun(strides: Query<&Stride>, progress: Res<Progress>) -> bool {
    progress.steps == 0 || has_eaten(strides)
}
