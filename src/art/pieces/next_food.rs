//! Where steps earn the stars, a small ring shows where the next food will come.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    art::{
        Canvas, Drawer, Layer, Redraw, Scene, centre,
        dots::{self, Sprite},
    },
    levels,
    rules::{Cell, Direction},
    theme::{Palette, Style},
};

/// It is over the dark, and over a tail that will have left by then.
pub(super) const NEXT_FOOD: Drawer =
    Drawer { name: "Next food", layer: Layer::Effects, redraw: Redraw::EachStep, draw };

const RING: Sprite = [".....", "..#..", ".#.#.", "..#..", "....."];
const RING_DOTS: u8 = 10;

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let is_for_stars = levels::campaign_place(scene.game.world().resource()).is_some();
    let Some(cell) = is_for_stars.then(|| scene.game.next_food()).flatten() else { return };
    draw_ring(canvas, cell, scene.palette);
}

pub(super) fn draw_ring(canvas: &mut Canvas, cell: Cell, palette: &Palette) {
    let ink = palette.food.with_alpha(dots::FAINT);
    if palette.style == Style::Pixels {
        return dots::stamp(canvas, RING, cell, Direction::Right, ink);
    }
    for dot in 0..RING_DOTS {
        let out = Vec2::from_angle(TAU * f32::from(dot) / f32::from(RING_DOTS));
        canvas.disc(centre(cell) + out * 0.29, 0.05, ink);
    }
    canvas.disc(centre(cell), 0.08, ink);
}
