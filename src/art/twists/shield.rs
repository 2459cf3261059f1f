//! A guarded side is a bar with spikes that point outward.

use bevy::prelude::*;

use super::art::{ICON, TwistArt};
use crate::{
    art::{
        Canvas, Drawer, Layer, Redraw, Scene, centre,
        dots::{self, DOT, Sprite},
        items::{draw_apple, has_moving_items, item_place},
        vector,
    },
    rules::{Cell, Direction, Food, Guarded},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    drawers: &[Drawer {
        name: "Guards",
        layer: Layer::Items,
        redraw: Redraw::While(has_moving_items),
        draw,
    }],
};

/// In dots, a whole apple would run into its guards. This is drawn over it, since a twist's drawers
/// come after the others of their layer.
const SMALL_APPLE: Sprite = [".....", "..#..", ".###.", ".###.", "....."];

fn draw(canvas: &mut Canvas, scene: &Scene) {
    for (cell, guards) in scene.game.pieces::<Guarded>() {
        if scene.is_smooth() {
            let appeared = scene.game.item::<Food>(cell).map_or(0, |food| food.appeared);
            let (at, size) = (item_place(scene, cell), scene.item_size(canvas, appeared));
            guards.iter().for_each(|side| draw_spikes(canvas, at, side, size, scene.palette));
        } else {
            canvas.rect(Rect::from_center_size(centre(cell), Vec2::ONE), *scene.palette.board);
            dots::stamp(canvas, SMALL_APPLE, cell, Direction::Right, *scene.palette.food);
            guards.iter().for_each(|side| draw_comb(canvas, cell, side, *scene.palette.text));
        }
    }
}

fn draw_spikes(canvas: &mut Canvas, at: Vec2, side: Direction, size: f32, palette: &Palette) {
    if size < 0.05 {
        return;
    }
    let point = |out: f32, along: f32| at + vector(side).rotate(Vec2::new(out, along)) * size;
    canvas.line(point(0.47, -0.47), point(0.47, 0.47), 0.055 * size, *palette.text);
    for along in [-0.3, 0.0, 0.3] {
        let spike = [point(0.47, along - 0.14), point(0.76, along), point(0.47, along + 0.14)];
        canvas.fan(point(0.56, along), &spike, *palette.text);
    }
}

fn draw_comb(canvas: &mut Canvas, cell: Cell, side: Direction, ink: Color) {
    let bar = (-3..=3).map(|along| IVec2::new(3, along));
    for place in bar.chain([-2, 0, 2].map(|along| IVec2::new(4, along))) {
        dots::dot(canvas, centre(cell) + vector(side).rotate(place.as_vec2()) * DOT, ink);
    }
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    let at = ICON.center() + 0.15;
    draw_apple(canvas, at, 1.4, palette);
    [Direction::Up, Direction::Left]
        .into_iter()
        .for_each(|it| draw_spikes(canvas, at, it, 1.5, palette));
}
