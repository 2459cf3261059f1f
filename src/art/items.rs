//! Food and bonuses on the board. A bonus is a star in a ring that runs out.

use bevy::prelude::*;

use super::{
    Canvas, Drawer, LEAST_VISIBLE, Layer, Redraw, Scene, centre,
    dots::{self, Sprite},
    foods,
};
use crate::{
    rules::{Bonus, Cell, Direction, Food, Meal, Moved},
    theme::Palette,
};

pub(super) const FOOD: Drawer = Drawer {
    name: "Food",
    layer: Layer::Items,
    redraw: Redraw::While(has_moving_items),
    draw: draw_foods,
};

pub(super) const BONUS: Drawer = Drawer {
    name: "Bonus",
    layer: Layer::Items,
    redraw: Redraw::While(|scene| scene.is_smooth()),
    draw: draw_bonuses,
};

const STAR: Sprite = ["#.#.#", ".###.", "##.##", ".###.", "#.#.#"];

/// Whether an item is appearing, moving or about to be bitten.
pub(super) fn has_moving_items(scene: &Scene) -> bool {
    let appeared = scene.game.pieces::<Food>().into_iter().map(|(_, food)| food.appeared);
    let moved = scene.game.pieces::<Moved>().into_iter().map(|(_, moved)| moved.step);
    appeared.chain(moved).any(|step| scene.is_recent(step))
        || scene.animation.unbitten().next().is_some()
}

/// Where the item on this cell is drawn.
pub(super) fn item_place(scene: &Scene, cell: Cell) -> Vec2 {
    scene.place(cell, scene.game.item::<Moved>(cell).copied())
}

fn draw_foods(canvas: &mut Canvas, scene: &Scene) {
    let (mut foods, palette) = (scene.game.pieces::<Food>(), scene.palette);
    if !scene.is_smooth() {
        let stamp = |(cell, _)| {
            dots::stamp(canvas, foods::sprite(palette), cell, Direction::Right, *palette.food)
        };
        return foods.into_iter().for_each(stamp);
    }
    foods.extend(scene.animation.unbitten().filter_map(|ate| match ate.meal {
        Meal::Food(food) => Some((ate.cell, food)),
        _ => None,
    }));
    canvas.clipped(scene.board(), |canvas| {
        for (cell, food) in foods {
            let size = scene.item_size(canvas, food.appeared);
            foods::draw(canvas, item_place(scene, cell), size, palette);
        }
    });
}

fn draw_bonuses(canvas: &mut Canvas, scene: &Scene) {
    let (mut bonuses, palette) = (scene.game.pieces::<Bonus>(), scene.palette);
    bonuses.extend(scene.animation.unbitten().filter_map(|ate| match ate.meal {
        Meal::Bonus(bonus) => Some((ate.cell, bonus)),
        _ => None,
    }));
    let life = scene.game.rules().bonus.map_or(1, |rule| rule.steps);
    for (cell, bonus) in bonuses {
        let left = (-scene.since(bonus.last_step) / f32::from(life)).clamp(0.0, 1.0);
        if scene.is_smooth() {
            let size = scene.item_size(canvas, bonus.last_step.saturating_sub(life.into()));
            canvas.clipped(scene.board(), |it| draw_star(it, centre(cell), size, left, palette));
        } else {
            dots::stamp(canvas, STAR, cell, Direction::Right, *palette.bonus);
            dots::draw_dotted_ring(canvas, cell, left, palette.bonus.with_alpha(0.55));
        }
    }
}

fn draw_star(canvas: &mut Canvas, at: Vec2, size: f32, left: f32, palette: &Palette) {
    if size > LEAST_VISIBLE {
        canvas.star(at, Vec2::NEG_Y, 5, Vec2::new(0.33, 0.15) * size, *palette.bonus);
        canvas.arc(at, 0.44 * size, left, 0.08 * size, *palette.bonus);
    }
}
