//! A golden key, and a block with a keyhole. Among several, each pair has a badge.

use bevy::prelude::*;

use super::art::{ICON, TwistArt};
use crate::{
    art::{
        BITE, Canvas, DemoScript, Drawer, LEAST_VISIBLE, Layer, Redraw, Scene, centre,
        dots::{self, Sprite},
        figure::{SHADOW, SHADOW_DROP},
        portals::{colour_of, draw_badge},
    },
    rules::{
        Cell, Direction, Food,
        twists::keys::{Lock, Unlocked},
    },
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[Drawer {
        name: "Keys",
        layer: Layer::Items,
        redraw: Redraw::While(is_moving),
        draw,
    }],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 4",
    board: &[
        "........",
        "^..a....",
        "........",
        "........",
        "........",
    ],
    moves: &["|RR|RRRDDRRU"],
    seed: 4,
    ..DemoScript::DEFAULT
};

pub(in crate::art) const KEY: Sprite = [".###.", ".#.#.", ".###.", "..#..", "..##."];
pub(in crate::art) const LOCK: Sprite = [".###.", ".#.#.", "#####", "##.##", "#####"];
/// A key that is taken flies to its lock in this many steps, and the lock falls away in as many.
const FLIGHT_STEPS: f32 = 1.0;

fn is_moving(scene: &Scene) -> bool {
    let is_opening = |(cell, _)| opening(scene, cell).is_some();
    scene.game.pieces::<Lock>().iter().any(|(_, lock)| scene.is_recent(lock.appeared))
        || scene.game.pieces::<Unlocked>().into_iter().any(is_opening)
}

/// How far the food on this cell is out of its lock: the key flies from 0 to 1, and by 2 all is over.
fn opening(scene: &Scene, cell: Cell) -> Option<f32> {
    let food = scene.game.item::<Food>(cell)?;
    let part = (scene.since(food.appeared) + 1.0 - BITE) / FLIGHT_STEPS;
    (scene.is_lively() && part < 2.0).then_some(part)
}

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (locks, palette) = (scene.game.pieces::<Lock>(), scene.palette);
    for &(cell, lock) in &locks {
        if scene.is_smooth() {
            let size = scene.item_size(canvas, lock.appeared);
            draw_lock(canvas, centre(cell), size, palette);
            draw_key(canvas, centre(lock.key), size, *palette.bonus);
        } else {
            dots::stamp(canvas, LOCK, cell, Direction::Right, *palette.bonus);
            dots::stamp(canvas, KEY, lock.key, Direction::Right, *palette.bonus);
        }
        for at in
            [cell, lock.key].map(|it| centre(it) + 0.4).into_iter().filter(|_| locks.len() > 1)
        {
            canvas.disc(at, 0.26, *palette.board);
            draw_badge(canvas, at, 0.22, lock.number, colour_of(lock.number, palette));
        }
    }
    for (cell, Unlocked(lock)) in scene.game.pieces() {
        let Some(part) = opening(scene, cell) else { continue };
        let size = scene.item_size(canvas, 0) * (2.0 - part).min(1.0);
        let flown = EaseFunction::SmoothStep.sample_clamped(part);
        draw_lock(canvas, centre(cell), size, palette);
        draw_key(canvas, centre(lock.key).lerp(centre(cell), flown), size, *palette.bonus);
    }
}

pub(in crate::art) fn draw_key(canvas: &mut Canvas, at: Vec2, size: f32, ink: Color) {
    for (drop, ink) in [(SHADOW_DROP, SHADOW), (Vec2::ZERO, ink)] {
        let point = |x, y| at + (Vec2::from_angle(-0.6).rotate(Vec2::new(x, y)) + drop) * size;
        if size > LEAST_VISIBLE {
            canvas.arc(point(-0.26, 0.0), 0.17 * size, 1.0, 0.12 * size, ink);
            canvas.line(point(-0.04, 0.0), point(0.44, 0.0), 0.06 * size, ink);
            for x in [0.24, 0.42] {
                canvas.line(point(x, 0.0), point(x, 0.19), 0.055 * size, ink);
            }
        }
    }
}

fn draw_lock(canvas: &mut Canvas, at: Vec2, size: f32, palette: &Palette) {
    if size < LEAST_VISIBLE {
        return;
    }
    let point = |x: f32, y: f32| at + Vec2::new(x, y) * size;
    let square = |middle, side: f32| Rect::from_center_size(middle, Vec2::splat(side * size));
    canvas.rounded_rect(square(at + SHADOW_DROP * size, 0.9), 0.18 * size, SHADOW);
    canvas.rounded_rect(square(at, 0.9), 0.18 * size, *palette.wall);
    canvas.disc(at, 0.37 * size, *palette.board);
    canvas.disc(at, 0.33 * size, *palette.bonus);
    canvas.disc(point(0.0, -0.08), 0.115 * size, *palette.board);
    let slot = [point(0.0, -0.16), point(0.1, 0.21), point(-0.1, 0.21)];
    canvas.fan(point(0.0, 0.08), &slot, *palette.board);
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    draw_key(canvas, ICON.center(), 2.0, *palette.bonus);
}
