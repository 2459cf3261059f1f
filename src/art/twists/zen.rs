//! A circle in one stroke of the brush.

use super::art::{ICON, TwistArt};
use crate::{
    art::{Canvas, DemoScript},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt { icon, demo: DEMO, drawers: &[] };

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 4",
    board: &[
        "^...#..",
        "....#..",
        "....#..",
        ".....a.",
    ],
    moves: &["|RDRRRR|RRDDRR"],
    ..DemoScript::DEFAULT
};

fn icon(canvas: &mut Canvas, palette: &Palette) {
    canvas.arc(ICON.center(), 0.66, 0.88, 0.22, *palette.text);
}
