//! Walls that close in. As a warning, each cell's block grows in its place, behind a line.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::{
    art::{
        Canvas, FRAME, Scene,
        board::block,
        centre,
        dots::{self, DOT, Sprite},
    },
    rules::{Direction, Wall, party::Closing},
};

const WARNING: f32 = Closing::WARNING_STEPS as f32;
const EARLY: Sprite = [".....", ".#.#.", "..#..", ".#.#.", "....."];
const LATE: Sprite = ["#.#.#", ".#.#.", "#.#.#", ".#.#.", "#.#.#"];

pub(super) fn is_warning(scene: &Scene) -> bool {
    let steps = scene.game.progress().steps;
    let next = Closing::in_game(scene.game).and_then(|closing| closing.next_after(steps));
    next.is_some_and(|next| next <= steps + Closing::WARNING_STEPS)
}

/// All but the last ring are painted out, so the board is seen to shrink.
pub(super) fn draw_closed(canvas: &mut Canvas, scene: &Scene) {
    let inner = scene.floor_left();
    if inner == scene.floor() {
        return;
    }
    let outer = scene.board().inflate((2.0 * FRAME).max(5.0 * canvas.pixel));
    for strip in [
        Rect { max: outer.max.with_y(inner.min.y), ..outer },
        Rect { min: outer.min.with_y(inner.max.y), ..outer },
        Rect { max: outer.max.with_x(inner.min.x), ..outer },
        Rect { min: outer.min.with_x(inner.max.x), ..outer },
    ] {
        canvas.rect(strip, *scene.palette.ground());
    }
}

pub(super) fn draw_cells(canvas: &mut Canvas, scene: &Scene) {
    let (game, palette) = (scene.game, scene.palette);
    let Some(closing) = Closing::in_game(game) else { return };
    for cell in game.rules().size.cells() {
        let nearness = (1.0 + scene.since(closing.step_of(cell)) / WARNING).min(1.0);
        let is_wall = || game.solid(cell).is_some_and(|it| it.contains::<Wall>());
        if nearness <= 0.0 || is_wall() {
            continue;
        }
        if !scene.is_smooth() {
            let sprite = if nearness < 0.5 { EARLY } else { LATE };
            dots::stamp(canvas, sprite, cell, Direction::Right, palette.wall.with_alpha(0.55));
            continue;
        }
        let square = |side: f32| Rect::from_center_size(centre(cell), Vec2::splat(side));
        canvas.rect(square(1.0), palette.food.with_alpha(0.1 + 0.12 * pulse(scene)));
        block(
            canvas,
            square(0.2 + 0.6 * nearness),
            0.12,
            palette.wall.with_alpha(0.25 + 0.5 * nearness),
        );
    }
}

/// It is over the snakes and the dark, so that it cannot be missed.
pub(super) fn draw_line(canvas: &mut Canvas, scene: &Scene) {
    let (game, steps) = (scene.game, scene.game.progress().steps);
    let is_shown = is_warning(scene) && !game.progress().is_over();
    let Some(closing) = Closing::in_game(game).filter(|_| is_shown) else { return };
    let safe = scene.board().inflate(-(closing.rings_by(steps + Closing::WARNING_STEPS) as f32));
    let width = if scene.is_smooth() { 0.04_f32.max(canvas.pixel) } else { DOT / 4.0 };
    let ink = scene.palette.food.with_alpha(0.65 + 0.35 * pulse(scene));
    let corners = [safe.min, safe.max.with_y(safe.min.y), safe.max, safe.min.with_y(safe.max.y)];
    for side in (0..4).filter(|_| !safe.is_empty()) {
        canvas.rect(Rect::from_corners(corners[side], corners[(side + 1) % 4]).inflate(width), ink);
    }
}

/// From 0 to 1, under twice a second at any speed.
fn pulse(scene: &Scene) -> f32 {
    let is_still = scene.animation.calm || !scene.is_smooth();
    if is_still { 0.7 } else { (scene.animation.seconds * 1.8 * PI).sin().abs() }
}
