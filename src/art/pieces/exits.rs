//! An exit is a chequered tile. It is dull while it is shut, and lit once it is open.

use bevy::prelude::*;

use super::{GOLD, change, is_changing, square};
use crate::{
    art::{
        Canvas, Drawer, LEAST_VISIBLE, Layer, Redraw, Scene, centre,
        dots::{self, Sprite},
    },
    rules::{Direction, placed::Exit},
    theme::Palette,
};

pub(super) const EXITS: Drawer =
    Drawer { name: "Exits", layer: Layer::Guides, redraw: Redraw::While(is_changing), draw };

const CHEQUERS: Sprite = ["#.#.#", ".#.#.", "#.#.#", ".#.#.", "#.#.#"];

fn draw(canvas: &mut Canvas, scene: &Scene) {
    for (cell, Exit { is_open }) in scene.game.pieces() {
        if scene.is_smooth() {
            let change = change(scene, cell);
            draw_exit(
                canvas,
                centre(cell),
                if is_open { change } else { 1.0 - change },
                scene.palette,
            );
        } else if is_open {
            dots::stamp(canvas, CHEQUERS, cell, Direction::Right, *scene.palette.bonus);
            dots::draw_dotted_ring(canvas, cell, 1.0, *scene.palette.bonus);
        } else {
            let ink = scene.palette.bonus.with_alpha(0.45);
            dots::stamp(canvas, CHEQUERS, cell, Direction::Right, ink);
        }
    }
}

fn draw_exit(canvas: &mut Canvas, at: Vec2, light: f32, palette: &Palette) {
    let lit = |colour: Color| palette.board.mix(&colour, 0.5_f32.lerp(1.0, light));
    if light > LEAST_VISIBLE {
        canvas.disc(at, 0.95 * light, GOLD.with_alpha(0.2));
        canvas.disc(at, 0.76 * light, GOLD.with_alpha(0.35));
    }
    let frame = palette.wall.mix(&GOLD, light);
    canvas.rounded_rect(square(at, 0.96), 0.16, frame);
    canvas.rounded_rect(square(at, 0.76), 0.03, lit(*palette.pupil));
    for (row, column) in [(-1.0, -1.0), (-1.0, 1.0), (0.0, 0.0), (1.0, -1.0), (1.0, 1.0)] {
        let check = square(at + Vec2::new(column, row) * 0.25, 0.25);
        canvas.rounded_rect(check, 0.01, lit(*palette.eye));
    }
}
