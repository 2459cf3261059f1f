//! A level's arrow is a tile with two chevrons.

use bevy::prelude::*;

use super::{BLUE, square};
use crate::{
    art::{
        Canvas, Drawer, Layer, Redraw, Scene, centre,
        dots::{self, Sprite},
        vector,
    },
    rules::{Placed, Steers},
};

pub(super) const ARROWS: Drawer =
    Drawer { name: "One-way tiles", layer: Layer::Guides, redraw: Redraw::EachStep, draw };

const ARROW: Sprite = ["..#..", "...#.", "#####", "...#.", "..#.."];

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (game, palette) = (scene.game, scene.palette);
    let ink = match scene.is_smooth() {
        true if !palette.is_dark() => BLUE.mix(&palette.pupil, 0.45),
        true => BLUE,
        false => *palette.portals[2],
    };
    for (cell, Steers(way)) in game.pieces() {
        let (at, forward) = (centre(cell), vector(way));
        if game.item::<Placed>(cell).is_none() {
            continue;
        } else if scene.is_smooth() {
            canvas.rounded_rect(square(at, 0.94), 0.14, palette.board.mix(&ink, 0.22));
            for ahead in [0.0, 0.27] {
                canvas.chevron(at + forward * ahead, forward, 0.24, 0.06, ink);
            }
        } else if game.index().solid(cell).is_none() {
            dots::stamp(canvas, ARROW, cell, way, ink);
        }
    }
}
