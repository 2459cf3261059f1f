//! Foods that lead to each other have like rings and badges.

use bevy::prelude::*;

use super::art::TwistArt;
use crate::{
    art::{
        Canvas, DemoScript, Drawer, Layer, Redraw, Scene, centre,
        portals::{colour_of, draw_badge, draw_portal},
    },
    rules::{Cell, Guarded, Paired, Portal},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[Drawer { name: "Pairs", layer: Layer::Top, redraw: Redraw::EachStep, draw }],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 4",
    board: &[
        "........",
        "^...a...",
        "........",
        "........",
        "........",
    ],
    moves: &["|RR|RRRRRRUU"],
    seed: 36,
    overlay: Some(draw_link),
    ..DemoScript::DEFAULT
};

fn draw(canvas: &mut Canvas, scene: &Scene) {
    for (cell, Paired(pair)) in scene.game.pieces() {
        let ink = colour_of(pair, scene.palette);
        canvas.arc(centre(cell), 0.52, 1.0, 0.07, ink);
        let badge = centre(cell) + 0.38;
        // In dots, spikes have nearly the badge's colour.
        if !scene.is_smooth() && scene.game.item::<Guarded>(cell).is_some() {
            canvas.rect(Rect::from_corners(badge - 0.27, badge + 0.33), *scene.palette.board);
        }
        draw_badge(canvas, badge, 0.22, pair, ink);
    }
}

fn draw_link(canvas: &mut Canvas, scene: &Scene) {
    if let [(one, _), (other, _)] = scene.game.pieces::<Paired>()[..] {
        canvas.dotted_line(centre(one), centre(other), 0.72, *scene.palette.text);
    }
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    for cell in [Cell::new(1, 0), Cell::new(0, 1)] {
        draw_portal(canvas, Portal::new(cell, None, 0), palette);
    }
}
