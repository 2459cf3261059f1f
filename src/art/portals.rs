//! A portal is a hole with a rim. Each pair has a colour and a shape of its own.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Canvas, Drawer, Layer, Redraw, Scene, centre};
use crate::{rules::Portal, theme::Palette};

pub(super) const PORTALS: Drawer =
    Drawer { name: "Portals", layer: Layer::Top, redraw: Redraw::WithBoard, draw: draw_portals };

fn draw_portals(canvas: &mut Canvas, scene: &Scene) {
    for (_, portal) in scene.game.pieces::<Portal>() {
        draw_portal(canvas, portal, scene.palette);
    }
}

pub(super) fn draw_portal(canvas: &mut Canvas, portal: Portal, palette: &Palette) {
    let (at, ink) = (centre(portal.cell), colour_of(portal.mark, palette));
    canvas.disc(at, 0.5, ink);
    canvas.disc(at, 0.39, *palette.background);
    draw_badge(canvas, at, 0.26, portal.mark, ink);
}

pub(super) fn colour_of(mark: u8, palette: &Palette) -> Color {
    *palette.portals[usize::from(mark) % palette.portals.len()]
}

/// Five shapes and three colours make fifteen marks.
pub(super) fn draw_badge(canvas: &mut Canvas, at: Vec2, radius: f32, mark: u8, ink: Color) {
    let polygon = |sides: u32| Vec2::new(1.0, (TAU / (2 * sides) as f32).cos());
    let (points, radii) = match mark % 5 {
        0 => return canvas.disc(at, radius * 0.7, ink),
        1 => (3, polygon(3)),
        2 => (4, polygon(4)),
        3 => (4, Vec2::new(1.1, 0.35)),
        _ => (6, Vec2::new(1.0, 0.5)),
    };
    canvas.star(at, Vec2::NEG_Y, points, radii * radius, ink);
}
