//! Foods that lead to each other have like rings and badges.

use super::art::TwistArt;
use crate::{
    art::{
        Canvas, Drawer, Layer, Redraw, Scene, centre,
        portals::{colour_of, draw_badge, draw_portal},
    },
    rules::{Cell, Paired, Portal},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    drawers: &[Drawer { name: "Pairs", layer: Layer::Top, redraw: Redraw::EachStep, draw }],
};

fn draw(canvas: &mut Canvas, scene: &Scene) {
    for (cell, Paired(pair)) in scene.game.pieces() {
        let ink = colour_of(pair, scene.palette);
        canvas.arc(centre(cell), 0.52, 1.0, 0.07, ink);
        draw_badge(canvas, centre(cell) + 0.38, 0.22, pair, ink);
    }
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    for cell in [Cell::new(1, 0), Cell::new(0, 1)] {
        draw_portal(canvas, Portal::new(cell, None, 0), palette);
    }
}
