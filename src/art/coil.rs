//! A snake that has yet to unroll has a label on its tail, with the cells that are still to come.

use bevy::prelude::*;

use super::{Canvas, Scene, centre, dots::DOT, vector};
use crate::rules::{Cell, Direction, Position, SnakeView};

/// On a board with smaller cells, the label would hide too much.
const LEAST_CELL_PIXELS: f32 = 6.0;
/// A glyph is two units wide and four high. This is a unit, in cells and at least in pixels.
const UNIT: f32 = 0.11;
const LEAST_UNIT_PIXELS: f32 = 1.5;
/// From one glyph to the next, in units.
const ADVANCE: f32 = 4.0;
/// How far the label may reach into a cell that it must not hide.
const OVERLAP: f32 = 0.25;

/// Paths through nine points, numbered as a phone's keys are. `a` and `b` are just off the middle.
const PLUS: &str = "46 ab";
const DIGITS: [&str; 10] = [
    "13971", "128 79", "136479", "1397 46", "146 39", "314697", "317964", "139", "13971 46",
    "641397",
];

pub(super) fn draw_label(canvas: &mut Canvas, scene: &Scene, snake: SnakeView, seat: usize) {
    if snake.coiled() == 0 || scene.is_ghost || !canvas.has_pixels(LEAST_CELL_PIXELS) {
        return;
    }
    let unit = if scene.is_smooth() { UNIT.max(LEAST_UNIT_PIXELS * canvas.pixel) } else { DOT };
    let number = snake.coiled().to_string();
    let digits = number.bytes().map(|digit| DIGITS[usize::from(digit - b'0')]);
    let size = Vec2::new(ADVANCE * (number.len() + 1) as f32 + 1.0, 7.0) * unit;
    let middle = place(scene, snake, size);
    let (label, ink) = (Rect::from_center_size(middle, size), *scene.palette.board);
    let skin = *scene.palette.skin(seat).head;
    if scene.is_smooth() {
        canvas.rounded_rect(label.inflate(unit), 4.0 * unit, ink);
        canvas.rounded_rect(label.inflate(0.5 * unit), 3.5 * unit, skin);
    } else {
        canvas.rect(label, skin);
    }

    for (glyph, column) in [PLUS].into_iter().chain(digits).zip(0_u8..) {
        let origin =
            middle + Vec2::X * (f32::from(column) - number.len() as f32 / 2.0) * ADVANCE * unit;
        for stroke in glyph.split(' ').flat_map(|path| path.as_bytes().windows(2)) {
            let [from, to] = [stroke[0], stroke[1]].map(|key| origin + point(key) * unit);
            if scene.is_smooth() {
                canvas.line(from, to, 0.5 * unit, ink);
            } else {
                canvas.rect(Rect::from_corners(from, to).inflate(0.5 * unit), ink);
            }
        }
    }
}

fn point(key: u8) -> Vec2 {
    match key {
        b'a' => Vec2::NEG_Y,
        b'b' => Vec2::Y,
        _ => Vec2::new(f32::from((key - b'1') % 3) - 1.0, f32::from((key - b'1') / 3) * 2.0 - 2.0),
    }
}

/// On the tail if it can be, and within the board. It hides neither the head nor an item.
fn place(scene: &Scene, snake: SnakeView, size: Vec2) -> Vec2 {
    let (game, board) = (scene.game, scene.board());
    let tail = centre(snake.cells().next_back().unwrap_or(snake.head()));
    let inside = |at: Vec2| at.max(board.min + size / 2.0).min(board.max - size / 2.0);
    let is_clear = |&at: &Vec2| {
        let covered = Rect::from_center_size(at, size).inflate(-OVERLAP).as_irect();
        let rows = covered.min.y..=covered.max.y;
        let mut cells =
            rows.flat_map(|y| (covered.min.x..=covered.max.x).map(move |x| Cell::new(y, x)));
        cells.all(|cell| cell != snake.head() && game.item::<Position>(cell).is_none())
    };
    let near_tail = snake.cells().rev().take(3).map(centre);
    let beside = Direction::ALL.map(|way| tail + vector(way) * (size + 1.0) / 2.0);
    near_tail.chain(beside).map(inside).find(is_clear).unwrap_or(inside(tail))
}
