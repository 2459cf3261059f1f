//! Crumbs, the mark of a crash, and confetti. Each is a function of time, so none has state.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    AnimationState, Canvas, Drawer, LEAST_VISIBLE, Layer, Redraw, Scene, bounds, centre, vector,
};
use crate::{
    rules::{Crash, GameView, Meal},
    theme::Palette,
};

pub(super) const EFFECTS: Drawer = Drawer {
    name: "Effects",
    layer: Layer::Effects,
    redraw: Redraw::While(|_| true),
    draw: draw_effects,
};

const CRUMB_SECONDS: f32 = 0.4;
const CONFETTI_SECONDS: f32 = 2.8;

impl AnimationState {
    /// How long anything goes on moving once the game has ended.
    pub const SETTLES_AFTER: f32 = CONFETTI_SECONDS;
}

fn draw_effects(canvas: &mut Canvas, scene: &Scene) {
    let Scene { game, palette, animation, .. } = *scene;
    for (seat, snake) in game.on_board() {
        if let Some(crash) = snake.crash() {
            let age = crash_age(scene, seat).filter(|_| !animation.calm).unwrap_or(1.0);
            draw_crash(canvas, game, centre(snake.head()), crash, palette, age);
        }
    }
    if animation.calm {
        return;
    }
    if scene.is_smooth() {
        draw_crumbs(canvas, palette, animation);
    }
    if let Some(age) = animation.since_end.filter(|_| animation.celebrates) {
        draw_confetti(canvas, bounds(game.rules().size), palette, age);
    }
}

/// In seconds. A party round goes on after a crash.
fn crash_age(scene: &Scene, seat: usize) -> Option<f32> {
    let progress = scene.game.progress();
    match scene.game.round().and_then(|round| round.seats[seat].died) {
        Some(died) if died < progress.steps || !progress.is_over() => {
            Some((scene.since(died) + 1.0) * progress.step_time.as_secs_f32())
        }
        _ => scene.animation.since_end,
    }
}

/// A burst where the head struck, and a ring around what it struck.
fn draw_crash(
    canvas: &mut Canvas,
    game: GameView,
    head: Vec2,
    crash: Crash,
    palette: &Palette,
    age: f32,
) {
    // Large enough to find on a vast board, and small enough to stay off the panel on a tiny one.
    let size = 1.0_f32.clamp(14.0 * canvas.pixel, 48.0 * canvas.pixel)
        * EaseFunction::BackOut.sample_clamped(age / 0.18);
    if size < LEAST_VISIBLE {
        return;
    }
    let toward = vector(crash.heading);
    let contact = head + toward * 0.58;
    canvas.star(contact, toward, 7, Vec2::new(0.42, 0.22) * size, *palette.board);
    canvas.star(contact, toward, 7, Vec2::new(0.34, 0.16) * size, *palette.text);
    if game.rules().size.contains(crash.cell) {
        canvas.arc(centre(crash.cell), 0.66 * size.max(1.0), 1.0, 0.08 * size, *palette.text);
    }
    if age < 0.5 {
        let ripple = palette.text.with_alpha((1.0 - age / 0.5) * 0.5);
        canvas.arc(contact, (0.4 + age * 3.0) * size, 1.0, 0.08 * size, ripple);
    }
}

fn draw_crumbs(canvas: &mut Canvas, palette: &Palette, animation: &AnimationState) {
    for meal in &animation.meals {
        let age = meal.bitten.map(|bitten| (animation.seconds - bitten) / CRUMB_SECONDS);
        let Some(age) = age.filter(|&age| age < 1.0) else {
            continue;
        };
        let (colour, crumbs) = match meal.ate.meal {
            Meal::Bonus(_) | Meal::Other => (palette.bonus, 14),
            Meal::Poison => (palette.poison, 10),
            Meal::Food(_) => (palette.food, 7),
        };
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(meal.ate.step);
        for crumb in 0..crumbs {
            let angle = TAU * (crumb as f32 + chance.random::<f32>()) / crumbs as f32;
            let flight = chance.random_range(0.6..1.2) * EaseFunction::CubicOut.sample_clamped(age);
            let at = centre(meal.ate.cell) + Vec2::from_angle(angle) * (0.3 + flight);
            canvas.disc(at, 0.1 * (1.0 - age), *colour);
        }
    }
}

fn draw_confetti(canvas: &mut Canvas, board: Rect, palette: &Palette, age: f32) {
    let colours = [palette.food, palette.bonus, palette.leaf, palette.text, palette.snakes[1].head];
    let unit = board.size().max_element() / 70.0;
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(0);
    canvas.clipped(board, |canvas| {
        for &colour in colours.iter().cycle().take(150) {
            let [across, delay, pace, spin] = [(); 4].map(|()| chance.random::<f32>());
            let fallen = (age / CONFETTI_SECONDS - delay * 0.4) / (0.4 + pace * 0.2);
            if (0.0..1.0).contains(&fallen) {
                let turn = Vec2::from_angle(spin * TAU + age * (3.0 + 4.0 * pace));
                let at = board.size() * Vec2::new(across, fallen) + Vec2::X * turn.x * unit;
                let radii = Vec2::new(1.0, 0.15 + 0.5 * turn.y.abs()) * unit;
                canvas.ellipse(at, turn, radii, *colour);
            }
        }
    });
}
