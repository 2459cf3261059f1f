//! Each world's scenery.

use super::Drawer;

pub(super) const DRAWERS: &[Drawer] = &[];
