//! A snake that has yet to unroll has a label on its tail, with the cells that are still to come.

use bevy::prelude::*;

use super::{Canvas, Scene, centre, dots::DOT, numerals::Numerals, vector};
use crate::rules::{Cell, Direction, Position, SnakeView};

/// On a board with smaller cells, the label would hide too much.
const LEAST_CELL_PIXELS: f32 = 6.0;
/// A glyph is two units wide and four high. This is a unit, in cells and at least in pixels.
const UNIT: f32 = 0.11;
const LEAST_UNIT_PIXELS: f32 = 1.5;
/// On large cells, as a puzzle has, it stays a label and leaves the tail in sight.
const MOST_UNIT_PIXELS: f32 = 4.5;
/// How far the label may reach into a cell that it must not hide.
const OVERLAP: f32 = 0.25;

pub(super) fn draw_label(canvas: &mut Canvas, scene: &Scene, snake: SnakeView, seat: usize) {
    if snake.coiled() == 0 || scene.is_ghost || !canvas.has_pixels(LEAST_CELL_PIXELS) {
        return;
    }
    let most = MOST_UNIT_PIXELS * canvas.pixel;
    let unit = match scene.is_smooth() {
        true => UNIT.clamp(LEAST_UNIT_PIXELS * canvas.pixel, most),
        false => DOT / (DOT / most).round().max(1.0),
    };
    let text = format!("+{}", snake.coiled());
    let size = Vec2::new(Numerals::ADVANCE * text.len() as f32 + 1.0, 7.0) * unit;
    let middle = place(scene, snake, size);
    let (label, ink) = (Rect::from_center_size(middle, size), *scene.palette.board);
    let skin = *scene.palette.skin(seat).head;
    if scene.is_smooth() {
        canvas.rounded_rect(label.inflate(unit), 4.0 * unit, ink);
        canvas.rounded_rect(label.inflate(0.5 * unit), 3.5 * unit, skin);
    } else {
        canvas.rect(label.inflate(0.5 * unit), ink);
        canvas.rect(label, skin);
    }

    Numerals { text: &text, unit, weight: 1.0, is_round: scene.is_smooth() }
        .draw(canvas, middle, ink);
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
