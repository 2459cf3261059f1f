//! A brick is drawn as any wall.

use bevy::prelude::*;

use super::art::TwistArt;
use crate::{
    art::{Canvas, DemoScript},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt { icon, demo: DEMO, drawers: &[] };

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 3",
    board: &[
        "..c.....",
        "....#...",
        "........",
        "......#.",
        "..>a.b..",
    ],
    moves: &["|RRRUUL|LUULL"],
    seed: 4,
    ..DemoScript::DEFAULT
};

fn icon(canvas: &mut Canvas, palette: &Palette) {
    for (x, y) in [(1.0, 0.62), (0.52, 1.38), (1.48, 1.38)] {
        let brick = Rect::from_center_size(Vec2::new(x, y), Vec2::new(0.86, 0.64));
        canvas.rounded_rect(brick, 0.12, *palette.wall);
    }
}
