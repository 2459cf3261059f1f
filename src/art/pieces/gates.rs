//! A gate is a grating that rises out of the floor. Its switches and plates have its colour.

use bevy::prelude::*;

use super::{change, is_changing, square};
use crate::{
    art::{
        Canvas, Drawer, LEAST_VISIBLE, Layer, Redraw, Scene, centre,
        dots::{self, Sprite},
        figure::{SHADOW, SHADOW_DROP},
    },
    rules::{
        Direction,
        placed::{Gate, Plate, Switch},
    },
    theme::Palette,
};

pub(super) const GATES: Drawer = Drawer {
    name: "Gates",
    layer: Layer::Guides,
    redraw: Redraw::While(is_changing),
    draw: draw_gates,
};

pub(super) const CONTROLS: Drawer =
    Drawer { name: "Switches and plates", draw: draw_controls, ..GATES };

const SHUT: Sprite = ["#####", "#.#.#", "#####", "#.#.#", "#####"];
const SHUTTING: Sprite = ["##.##", "#...#", ".....", "#...#", "##.##"];
const OPEN: Sprite = ["#...#", ".....", ".....", ".....", "#...#"];
const SWITCH_OFF: Sprite = ["#....", ".#...", "..#..", ".###.", "#####"];
const SWITCH_ON: Sprite = ["....#", "...#.", "..#..", ".###.", "#####"];
const PLATE: Sprite = ["#####", "#...#", "#.#.#", "#...#", "#####"];
/// How far a gate has risen while it waits to shut.
const WAITING: f32 = 0.4;

fn ink(palette: &Palette) -> Color {
    *palette.portals[0]
}

fn draw_gates(canvas: &mut Canvas, scene: &Scene) {
    let (game, palette) = (scene.game, scene.palette);
    for (cell, gate) in game.pieces::<Gate>() {
        let (sprite, height) = match (game.item::<Gate>(cell), gate.should_be_open) {
            (None, _) => (SHUT, WAITING.lerp(1.0, change(scene, cell))),
            (Some(_), false) => (SHUTTING, WAITING),
            (Some(_), true) => (OPEN, 1.0 - change(scene, cell)),
        };
        if scene.is_smooth() {
            draw_gate(canvas, centre(cell), height, palette);
        } else {
            dots::stamp(canvas, sprite, cell, Direction::Right, ink(palette));
        }
    }
}

fn draw_gate(canvas: &mut Canvas, at: Vec2, height: f32, palette: &Palette) {
    let (ink, floor) = (ink(palette), *palette.board);
    canvas.rounded_rect(square(at, 0.94), 0.1, floor.mix(&ink, 0.12));
    // Only one that is in the way has a frame and a shadow.
    let solidity = ((height - WAITING) / (1.0 - WAITING)).max(0.0);
    if solidity > LEAST_VISIBLE {
        canvas.rounded_rect(square(at + SHADOW_DROP, 0.96 * solidity), 0.1, SHADOW);
        canvas.rounded_rect(square(at, 0.98 * solidity), 0.1, ink);
    }
    for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
        if solidity > LEAST_VISIBLE {
            let hole = square(at + corner * 0.21 * solidity, 0.27 * solidity);
            canvas.rounded_rect(hole, 0.04, floor.mix(&ink, 0.25));
        }
        let post = at + corner * 0.39;
        for along in [Vec2::new(corner.x, 0.0), Vec2::new(0.0, corner.y)] {
            canvas.line(post, post - along * (0.06 + 0.45 * height), 0.04 + 0.04 * height, ink);
        }
    }
}

fn draw_controls(canvas: &mut Canvas, scene: &Scene) {
    let (game, ink, floor) = (scene.game, ink(scene.palette), *scene.palette.board);
    let stamp = |canvas: &mut Canvas, sprite, cell| {
        if game.index().solid(cell).is_none() {
            dots::stamp(canvas, sprite, cell, Direction::Right, ink);
        }
    };
    for (cell, Plate) in game.pieces() {
        if scene.is_smooth() {
            // Square, since a portal is a ring of the same colour.
            canvas.rounded_rect(square(centre(cell), 0.96), 0.12, floor.mix(&ink, 0.25));
            canvas.rounded_rect(square(centre(cell) + SHADOW_DROP, 0.66), 0.1, SHADOW);
            canvas.rounded_rect(square(centre(cell), 0.66), 0.1, ink);
            canvas.chevron(centre(cell) + Vec2::Y * 0.06, Vec2::Y, 0.15, 0.045, floor);
            let base = centre(cell) + Vec2::Y * 0.2;
            canvas.line(base - Vec2::X * 0.18, base + Vec2::X * 0.18, 0.035, floor);
        } else {
            stamp(canvas, PLATE, cell);
        }
    }
    for (cell, Switch { is_on }) in game.pieces() {
        if !scene.is_smooth() {
            stamp(canvas, if is_on { SWITCH_ON } else { SWITCH_OFF }, cell);
            continue;
        }
        let side = if is_on { 1.0 } else { -1.0 };
        let lean = Vec2::from_angle(0.6 * side * (2.0 * change(scene, cell) - 1.0));
        let pivot = centre(cell) + Vec2::Y * 0.24;
        let knob = pivot + lean.rotate(Vec2::NEG_Y) * 0.48;
        canvas.rounded_rect(square(centre(cell), 0.94), 0.3, floor.mix(&ink, 0.2));
        canvas.line(pivot, knob, 0.055, ink);
        canvas.disc(knob, 0.15, ink);
        canvas.line(pivot - Vec2::X * 0.22, pivot + Vec2::X * 0.22, 0.1, ink);
    }
}
