//! The next food has its number on it. Those that must wait are in spiked husks, with theirs.

use bevy::prelude::*;

use super::art::TwistArt;
use crate::{
    art::{
        Canvas, DemoScript, Drawer, LEAST_VISIBLE, Layer, Redraw, Scene, centre,
        dots::{self, DOT, Sprite},
        figure::{SHADOW, SHADOW_DROP},
        foods,
        items::{has_moving_items, item_place},
    },
    rules::{
        Cell, Direction, Food, Twist,
        placed::Numbered,
        twists::order::{Husk, NextNumber},
    },
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[Drawer {
        name: "Numbers",
        layer: Layer::Items,
        redraw: Redraw::While(is_moving),
        draw,
    }],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 2",
    board: &[
        "........",
        "........",
        "........",
        "........",
        ">.a.....",
    ],
    moves: &["|R|RRUURURRDDL"],
    seed: 4,
    ..DemoScript::DEFAULT
};

/// From 1 to 9, each as one stroke through points that are hundredths of a cell from the middle.
#[rustfmt::skip]
const STROKES: [&[(i8, i8)]; 9] = [
    &[(-8, -10), (3, -18), (3, 18)],
    &[(-11, -11), (-6, -17), (4, -18), (10, -12), (9, -4), (-11, 18), (12, 18)],
    &[(-10, -18), (10, -18), (-1, -4), (8, -1), (12, 7), (8, 16), (-2, 19), (-11, 14)],
    &[(6, 18), (6, -18), (-14, 8), (14, 8)],
    &[(10, -18), (-7, -18), (-9, -3), (3, -4), (11, 3), (10, 13), (1, 19), (-10, 15)],
    &[(7, -18), (-4, -14), (-11, 0), (-10, 13), (0, 19), (10, 13), (10, 3), (1, -3), (-10, 3)],
    &[(-11, -18), (12, -18), (-3, 18)],
    &[(0, -1), (-9, -8), (-7, -16), (0, -19), (7, -16), (9, -8), (-10, 6), (-9, 15), (0, 19), (9, 15), (10, 6), (0, -1)],
    &[(-7, 18), (4, 14), (11, 0), (10, -13), (0, -19), (-10, -13), (-10, -3), (-1, 3), (10, -3)],
];
const DIGITS: [Sprite; 9] = [
    ["..#..", ".##..", "..#..", "..#..", ".###."],
    [".###.", "...#.", ".###.", ".#...", ".###."],
    [".###.", "...#.", "..##.", "...#.", ".###."],
    [".#.#.", ".#.#.", ".###.", "...#.", "...#."],
    [".###.", ".#...", ".###.", "...#.", ".###."],
    [".###.", ".#...", ".###.", ".#.#.", ".###."],
    [".###.", "...#.", "...#.", "..#..", "..#.."],
    [".###.", ".#.#.", ".###.", ".#.#.", ".###."],
    [".###.", ".#.#.", ".###.", "...#.", ".###."],
];

/// On smaller cells, a dot of a digit that is shrunk would be under two pixels.
const FINE_DIGIT_CELL_PIXELS: f32 = 17.0;

/// A stored game could hold any number.
fn place_of(number: u8) -> usize {
    usize::from(number).clamp(1, STROKES.len()) - 1
}

fn next_number(scene: &Scene) -> Option<u8> {
    let next = scene.game.world().get_resource::<NextNumber>()?.0;
    next.filter(|_| scene.game.rules().twists.has(Twist::Order))
}

fn is_moving(scene: &Scene) -> bool {
    let is_new = |(_, husk): &(_, Husk)| scene.is_recent(husk.appeared);
    (next_number(scene).is_some() || !scene.game.cells_with::<Numbered>().is_empty())
        && (has_moving_items(scene) || scene.game.pieces().iter().any(is_new))
}

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let palette = scene.palette;
    for (cell, Husk { number, appeared }) in scene.game.pieces() {
        if scene.is_smooth() {
            draw_husk(canvas, centre(cell), scene.item_size(canvas, appeared), number, palette);
        } else {
            stamp_husk(canvas, cell, number, palette);
        }
    }
    for (cell, food) in scene.game.pieces::<Food>().into_iter().filter(|_| scene.is_smooth()) {
        let placed = scene.game.item::<Numbered>(cell).map(|numbered| numbered.0);
        let Some(next) = placed.or_else(|| next_number(scene)) else { continue };
        let size = scene.item_size(canvas, food.appeared);
        draw_digit(canvas, item_place(scene, cell) + Vec2::Y * 0.06 * size, size, next, palette);
    }
}

/// A digit needs a cell's whole height, so its ground reaches a dot beyond. Where there is room
/// both shrink to keep within the cell, and so stand apart from walls and other husks.
fn stamp_husk(canvas: &mut Canvas, cell: Cell, number: u8, palette: &Palette) {
    let (scale, width, ground) = match canvas.has_pixels(FINE_DIGIT_CELL_PIXELS) {
        true => (0.6, 7.0, palette.text),
        false => (1.0, 5.0, palette.wall),
    };
    canvas.scaled(centre(cell), scale, |canvas| {
        canvas.rect(Rect::from_center_size(centre(cell), Vec2::new(width, 7.0) * DOT), *ground);
        dots::stamp(canvas, DIGITS[place_of(number)], cell, Direction::Right, *palette.board);
    });
}

fn draw_husk(canvas: &mut Canvas, at: Vec2, size: f32, number: u8, palette: &Palette) {
    if size > LEAST_VISIBLE {
        canvas.disc(at + SHADOW_DROP * size, 0.4 * size, SHADOW);
        canvas.star(at, Vec2::NEG_Y, 12, Vec2::new(0.54, 0.35) * size, *palette.leaf);
        draw_digit(canvas, at, size, number, palette);
    }
}

fn draw_digit(canvas: &mut Canvas, at: Vec2, size: f32, number: u8, palette: &Palette) {
    for line in STROKES[place_of(number)].windows(2).filter(|_| size > LEAST_VISIBLE) {
        let point = |(x, y): (i8, i8)| at + Vec2::new(x.into(), y.into()) / 100.0 * size;
        canvas.line(point(line[0]), point(line[1]), 0.045 * size, *palette.board);
    }
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    draw_husk(canvas, Vec2::new(1.4, 0.6), 1.15, 2, palette);
    foods::draw(canvas, Vec2::new(0.62, 1.3), 1.45, palette);
    draw_digit(canvas, Vec2::new(0.62, 1.39), 1.45, 1, palette);
}
