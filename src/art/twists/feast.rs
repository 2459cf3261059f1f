//! A feast is only more apples.

use bevy::prelude::*;

use super::art::TwistArt;
use crate::{
    art::{Canvas, DemoScript, foods},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt { icon, demo: DEMO, drawers: &[] };

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "twists: feast:5\nlength: 4",
    board: &[
        ".*..*..",
        "......*",
        "...>.*.",
        "......*",
    ],
    moves: &["|R|RDRUULLL"],
    ..DemoScript::DEFAULT
};

fn icon(canvas: &mut Canvas, palette: &Palette) {
    for (x, y) in [(1.0, 0.6), (0.52, 1.4), (1.48, 1.4)] {
        foods::draw(canvas, Vec2::new(x, y), 1.1, palette);
    }
}
