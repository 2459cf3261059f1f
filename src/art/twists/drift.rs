//! Food that has moved glides, as any piece does.

use bevy::prelude::*;

use super::art::TwistArt;
use crate::{
    art::{Canvas, DemoScript, items::draw_apple},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt { icon, demo: DEMO, drawers: &[] };

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 4\nspeed: 4",
    board: &[
        "^..a....",
        ".b......",
        "........",
        "........",
        "........",
    ],
    moves: &["|RDDDDRR|RRRUUU"],
    ..DemoScript::DEFAULT
};

fn icon(canvas: &mut Canvas, palette: &Palette) {
    for y in [0.75, 1.1, 1.45] {
        canvas.line(Vec2::new(0.1, y), Vec2::new(0.5, y), 0.05, *palette.faint_text);
    }
    draw_apple(canvas, Vec2::new(1.3, 1.0), 1.5, palette);
}
