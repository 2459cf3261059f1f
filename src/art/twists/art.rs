//! What a twist's drawing file gives.

use bevy::prelude::*;

use crate::{
    art::{Canvas, DemoScript, Drawer},
    theme::Palette,
};

/// An icon is two cells square.
pub(super) const ICON: Rect = Rect { min: Vec2::ZERO, max: Vec2::splat(2.0) };

pub(in crate::art) struct TwistArt {
    /// Draws within [`ICON`].
    pub icon: fn(&mut Canvas, &Palette),
    /// They are asked in every game, since a level can place a twist's pieces without naming it.
    pub drawers: &'static [Drawer],
    /// A short game that shows what it does. The twist is switched on for it.
    pub demo: DemoScript,
}
