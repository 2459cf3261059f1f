//! Food is an apple, and a bonus a star in a ring that runs out.

use bevy::prelude::*;

use super::{BITE, Canvas, Moment, centre, snake::SHADOW, twists::draw_poison};
use crate::{
    rules::{Bonus, Cell, Drift, Food, GameView, Meal},
    theme::Palette,
};

/// How many steps a new item takes to reach its size.
const POP_STEPS: f32 = 1.6;
/// On a vast board an item is drawn larger than its cell, so that it can be found.
const LEAST_PIXELS: f32 = 10.0;

pub(super) fn draw_items(canvas: &mut Canvas, game: GameView, palette: &Palette, moment: &Moment) {
    let now = moment.steps(game.progress().steps);
    let full_size = (LEAST_PIXELS * canvas.pixel).clamp(1.0, 2.5);
    let size = |appeared: u64| {
        let age = (now - appeared as f64) as f32 + 1.0 - BITE;
        let is_settled = appeared == 0 || moment.calm || game.progress().is_over();
        let popped = EaseFunction::BackOut.sample_clamped(age / POP_STEPS);
        full_size * if is_settled { 1.0 } else { popped }
    };

    // The rules have taken these already, but the mouth is not there yet.
    let unbitten = moment.meals.iter().filter(|morsel| morsel.bitten.is_none());
    let foods = game.pieces::<Food>().into_iter().map(|(cell, food)| (cell, Meal::Food(food)));
    let bonuses = game.pieces::<Bonus>().into_iter().map(|(cell, it)| (cell, Meal::Bonus(it)));
    let poisons = game.poisons().into_iter().map(|cell| (cell, Meal::Poison));
    let drifts = game.pieces::<Drift>();
    let place = |cell: Cell| match drifts.iter().find(|&&(at, _)| at == cell) {
        Some((_, drift)) => centre(drift.from)
            .lerp(centre(cell), ((now - drift.step as f64) as f32 + 1.0).clamp(0.0, 1.0)),
        None => centre(cell),
    };
    for (cell, meal) in
        foods.chain(bonuses).chain(poisons).chain(unbitten.map(|it| (it.ate.cell, it.ate.meal)))
    {
        match meal {
            Meal::Poison => draw_poison(canvas, centre(cell), full_size, palette),
            Meal::Food(food) => draw_apple(canvas, place(cell), size(food.appeared), palette),
            Meal::Bonus(bonus) => {
                let life = game.rules().bonus.map_or(1, |rule| rule.steps);
                let left = (bonus.last_step as f64 - now) as f32 / f32::from(life);
                let size = size(bonus.last_step.saturating_sub(life.into()));
                draw_star(canvas, centre(cell), size, left.clamp(0.0, 1.0), palette);
            }
        }
    }
}

pub(super) fn draw_apple(canvas: &mut Canvas, at: Vec2, size: f32, palette: &Palette) {
    let point = |x: f32, y: f32| at + Vec2::new(x, y) * size;
    let radii = |x: f32, y: f32| Vec2::new(x, y) * size;
    canvas.ellipse(point(0.0, 0.3), Vec2::X, radii(0.31, 0.16), SHADOW);
    for side in [-1.0, 1.0] {
        let lean = Vec2::from_angle(side * 0.2);
        canvas.ellipse(point(side * 0.11, 0.06), lean, radii(0.27, 0.335), *palette.food);
    }
    let leaf = Vec2::from_angle(-0.65);
    canvas.ellipse(point(0.13, -0.34), leaf, radii(0.17, 0.08), *palette.leaf);
    let shine = Color::WHITE.with_alpha(0.4);
    canvas.ellipse(point(-0.19, -0.04), Vec2::from_angle(0.35), radii(0.055, 0.1), shine);
}

pub(super) fn draw_star(canvas: &mut Canvas, at: Vec2, size: f32, left: f32, palette: &Palette) {
    if size > 0.05 {
        canvas.star(at, Vec2::NEG_Y, 5, Vec2::new(0.33, 0.15) * size, *palette.bonus);
        canvas.arc(at, 0.44 * size, left, 0.08 * size, *palette.bonus);
    }
}
