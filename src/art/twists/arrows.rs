//! An arrow is painted on the floor.

use bevy::prelude::*;

use super::art::TwistArt;
use crate::{
    art::{
        Canvas, DemoScript, Drawer, Layer, Redraw, Scene, centre,
        dots::{self, Sprite},
        vector,
    },
    rules::{Placed, Steers},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[Drawer { name: "Arrows", layer: Layer::Guides, redraw: Redraw::EachStep, draw }],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 3",
    board: &[
        "........",
        "........",
        "....b.a.",
        ".^......",
        "........",
    ],
    moves: &["UU|RRRDDRRUUL|LLDDR"],
    ..DemoScript::DEFAULT
};

const ARROW: Sprite = [".#...", ".##..", ".###.", ".##..", ".#..."];

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (palette, ink) = (scene.palette, *scene.palette.portals[0]);
    for (cell, Steers(way)) in scene.game.pieces() {
        let (at, forward) = (centre(cell), vector(way));
        if scene.game.item::<Placed>(cell).is_some() {
            continue;
        } else if scene.is_smooth() {
            canvas.disc(at, 0.42, palette.board.mix(&ink, 0.16));
            canvas.line(at - forward * 0.22, at + forward * 0.22, 0.055, ink);
            canvas.chevron(at + forward * 0.25, forward, 0.2, 0.055, ink);
        } else if scene.game.index().solid(cell).is_none() {
            dots::stamp(canvas, ARROW, cell, way, ink);
        }
    }
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    let (corner, tip, ink) = (Vec2::new(0.45, 0.75), Vec2::new(1.7, 0.75), *palette.portals[0]);
    canvas.line(Vec2::new(0.45, 1.7), corner, 0.14, ink);
    canvas.line(corner, tip, 0.14, ink);
    canvas.chevron(tip, Vec2::X, 0.45, 0.14, ink);
}
