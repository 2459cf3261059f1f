//! The pieces that only levels have.

use super::Drawer;

pub(super) const DRAWERS: &[Drawer] = &[];
