//! The eyes are on the board, so its floor shows the multiplier, and then the last seconds.

use bevy::prelude::*;

use crate::{
    art::{Canvas, FRAME, Scene, numerals::Numerals},
    rules::rush::{Happening, Rush},
};

/// How much of a number's colour the floor takes. Pieces must still stand out from it.
const TINT: f32 = 0.11;
const POP_STEPS: f32 = 3.0;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    let Some(rush) = scene.game.rush().filter(|_| !scene.game.progress().is_over()) else {
        return;
    };
    let (palette, left) = (scene.palette, rush.time_left(scene.game.progress()));
    if left <= Rush::LAST_SECONDS {
        let seconds = left.as_secs_f32();
        // It is 1 as each second begins.
        let beat =
            if scene.animation.calm { 0.0 } else { (1.0 - (seconds.ceil() - seconds)).powi(3) };
        draw_number(
            canvas,
            scene,
            &rush.seconds_left(scene.game.progress()).to_string(),
            *palette.food,
            1.0 + beat,
        );
        draw_alarm(canvas, scene, 0.55 + 0.45 * beat);
    } else if rush.chain.multiplier() > 1 {
        let raised = rush.recent.iter().rfind(|it| matches!(it.what, Happening::Raised { .. }));
        let age = raised.map_or(1.0, |it| (scene.since(it.step) + 1.0) / POP_STEPS);
        let pop = if scene.animation.calm { 0.0 } else { (1.0 - age).max(0.0) };
        let text = format!("×{}", rush.chain.multiplier());
        draw_number(canvas, scene, &text, *palette.bonus, 1.0 + pop);
    }
}

/// `strength` is 1 at rest, and up to 2.
fn draw_number(canvas: &mut Canvas, scene: &Scene, text: &str, colour: Color, strength: f32) {
    let (board, is_round) = (scene.board(), scene.is_smooth());
    let swell = if is_round { 0.9 + 0.1 * strength } else { 1.0 };
    let unit = board.size().min_element() / 15.0 * swell;
    // A light floor hides a tint better.
    let tint = TINT * (1.0 + scene.palette.board.luminance());
    let ink = scene.palette.board.mix(&colour, tint * strength);
    // Thin, so that it is not taken for a wall.
    Numerals { text, unit, weight: 0.34, is_round }.draw(canvas, board.center(), ink);
}

/// The board's frame takes the colour of the count.
fn draw_alarm(canvas: &mut Canvas, scene: &Scene, opacity: f32) {
    let (ink, Rect { min, max }) = (scene.palette.food.with_alpha(opacity), scene.board());
    let inner = scene.board().inflate(-FRAME / 2.0);
    for (from, to) in [
        (min, max.with_y(inner.min.y)),
        (min.with_y(inner.max.y), max),
        (min.with_y(inner.min.y), inner.max.with_x(inner.min.x)),
        (inner.min.with_x(inner.max.x), max.with_y(inner.max.y)),
    ] {
        canvas.rect(Rect::from_corners(from, to), ink);
    }
}
