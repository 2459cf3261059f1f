//! Patrols, the rival and the bosses.

use super::Drawer;

pub(super) const DRAWERS: &[Drawer] = &[];
