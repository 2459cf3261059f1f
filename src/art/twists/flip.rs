//! A snake with a head at each end.

use super::art::TwistArt;
use crate::{
    art::{Canvas, emblem::draw_posed},
    rules::Cell,
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt { icon, drawers: &[] };

fn icon(canvas: &mut Canvas, palette: &Palette) {
    draw_posed(canvas, palette, 0, Cell::new(1, 0), "RUL", Vec::new());
    draw_posed(canvas, palette, 0, Cell::new(1, 1), "L", Vec::new());
}
