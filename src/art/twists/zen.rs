//! A circle in one stroke of the brush.

use super::art::{ICON, TwistArt};
use crate::{art::Canvas, theme::Palette};

pub(super) const ART: TwistArt = TwistArt { icon, drawers: &[] };

fn icon(canvas: &mut Canvas, palette: &Palette) {
    canvas.arc(ICON.center(), 0.66, 0.88, 0.22, *palette.text);
}
