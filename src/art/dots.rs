//! The pixel style: five dots to a cell, and motion a whole cell at a time.

use bevy::prelude::*;

use super::{Canvas, Drawer, Layer, Redraw, Scene, centre, dot_patterns, vector};
use crate::{
    rules::{Ate, Cell, Direction, MOST_SNAKES, SnakeView},
    theme::Palette,
};

pub(super) const GRID: Drawer =
    Drawer { name: "Dot grid", layer: Layer::Top, redraw: Redraw::WithBoard, draw: draw_grid };

/// Dots along the side of a cell.
pub(crate) const DOTS: u8 = 5;
pub(super) const DOT: f32 = 1.0 / DOTS as f32;
/// The opacity of a sign, which must not be taken for a piece.
pub(super) const FAINT: f32 = 0.7;

/// Facing right.
pub(super) type Sprite = [&'static str; DOTS as usize];

pub(super) const HEAD: Sprite = [".##..", "#.###", "#####", "#.###", ".##.."];
const OPEN_HEAD: Sprite = [".####", "#.#..", "###..", "#.#..", ".####"];
const FULL_BELLY: Sprite = [".###.", "#####", "##.##", "#####", ".###."];
const TAIL: Sprite = [".....", "...##", "#####", "...##", "....."];
/// Dots left out of each segment, so that each seat has a pattern of its own.
const PATTERNS: [&[(i8, i8)]; MOST_SNAKES] = [
    &[(0, 0)],
    &[(0, -1), (0, 1)],
    &[],
    &[(-1, -1), (0, 0), (1, 1)],
    &[(-1, 0), (0, 0), (1, 0)],
    &[(0, -1), (0, 0), (0, 1)],
    &[(-1, -1), (-1, 1), (1, -1), (1, 1)],
    &[(-1, -1), (0, -1), (1, -1), (-1, 0), (0, 0), (1, 0)],
];

/// `skin` is the seat whose colour and pattern it has.
pub(super) fn draw_snake(canvas: &mut Canvas, scene: &Scene, snake: SnakeView, skin: usize) {
    let Scene { game, palette, animation, .. } = *scene;
    let ink = *palette.skin(skin).head;

    let steps = game.progress().steps;
    let mut out = snake.heading();
    for (number, (cell, segment)) in snake.segments().enumerate() {
        let into = segment.entered;
        // A meal stays where it was eaten while the body passes over it.
        let is_here = |ate: Ate| ate.cell == cell && ate.step + number as u64 + 1 >= steps;
        if number == 0 {
            let facing = snake.crash().map_or(into, |crash| crash.heading);
            let ahead = cell.toward(facing);
            let is_hungry = game.foods().contains(&ahead) && !game.is_guarded(ahead, facing);
            stamp(canvas, if is_hungry { OPEN_HEAD } else { HEAD }, cell, facing, ink);
        } else if number + 1 == snake.length() {
            stamp(canvas, TAIL, cell, out, ink);
        } else if animation.meals.iter().any(|meal| is_here(meal.ate)) {
            stamp(canvas, FULL_BELLY, cell, out, ink);
        } else {
            draw_segment(canvas, palette, skin, Passage { number, cell, into, out });
        }
        out = into;
    }
}

/// A snake whose tail is on `cell`, and whose body follows these moves.
pub(super) fn draw_posed(
    canvas: &mut Canvas,
    palette: &Palette,
    mut cell: Cell,
    moves: &[Direction],
) {
    for (place, &into) in moves.iter().enumerate() {
        cell = cell.toward(into);
        let number = moves.len() - 1 - place;
        match moves.get(place + 1) {
            Some(&out) => draw_segment(canvas, palette, 0, Passage { number, cell, into, out }),
            None => stamp(canvas, HEAD, cell, into, *palette.skin(0).head),
        }
    }
}

/// How a body goes through a cell.
struct Passage {
    /// Counting from the head.
    number: usize,
    cell: Cell,
    into: Direction,
    out: Direction,
}

fn draw_segment(canvas: &mut Canvas, palette: &Palette, skin: usize, passage: Passage) {
    let (Passage { number, cell, into, out }, ink) = (passage, *palette.skin(skin).head);
    let core = Rect::from_center_size(centre(cell), Vec2::splat(3.0 * DOT));
    let toward = |way: Vec2| core.union_point(centre(cell) + way / 2.0);
    canvas.rect(toward(vector(out)), ink);
    canvas.rect(toward(-vector(into)), ink);
    if !canvas.has_pixels(2.0 / DOT) {
        return;
    }
    let mut punch = |x: i8, y: i8| {
        dot(
            canvas,
            centre(cell) + vector(out).rotate(Vec2::new(x.into(), y.into())) * DOT,
            *palette.board,
        );
    };
    let Some(pattern) = dot_patterns::of(palette.look_of(skin)) else {
        return PATTERNS[palette.skin_number(skin)].iter().for_each(|&(x, y)| punch(x, y));
    };
    for (row, y) in pattern.iter().zip(-1_i8..) {
        for (mark, x) in row.bytes().skip(number % 2 * usize::from(DOTS)).zip(-2_i8..=2) {
            // A corner has room for the middle of the pattern only.
            if mark == b'.' && (into == out || x.abs() < 2) {
                punch(x, y);
            }
        }
    }
}

pub(super) fn stamp(
    canvas: &mut Canvas,
    sprite: Sprite,
    cell: Cell,
    facing: Direction,
    ink: Color,
) {
    for (y, row) in sprite.iter().enumerate() {
        for (x, _) in row.match_indices('#') {
            let offset = Vec2::new(x as f32, y as f32) - f32::from(DOTS / 2);
            dot(canvas, centre(cell) + vector(facing).rotate(offset) * DOT, ink);
        }
    }
}

/// Dots at these offsets from a cell's middle, ahead and across. They may lie outside the cell.
pub(super) fn stamp_offsets(
    canvas: &mut Canvas,
    offsets: &[(i8, i8)],
    cell: Cell,
    facing: Direction,
    ink: Color,
) {
    for &(ahead, across) in offsets {
        let offset = vector(facing).rotate(Vec2::new(ahead.into(), across.into()));
        dot(canvas, centre(cell) + offset * DOT, ink);
    }
}

/// Paints the floor over a cell, so that a sprite does not mix with the dots under it.
pub(super) fn clear(canvas: &mut Canvas, cell: Cell, palette: &Palette) {
    canvas.rect(Rect::from_center_size(centre(cell), Vec2::ONE), *palette.board);
}

pub(super) fn dot(canvas: &mut Canvas, middle: Vec2, ink: Color) {
    canvas.rect(Rect::from_center_size(middle, Vec2::splat(DOT)), ink);
}

/// Every third dot from one point to another.
pub(super) fn draw_dotted_line(canvas: &mut Canvas, from: Vec2, to: Vec2, ink: Color) {
    let spaces = ((to - from).abs().max_element() / DOT / 3.0).round();
    for number in 1..spaces as u32 {
        let at = from.lerp(to, number as f32 / spaces);
        dot(canvas, ((at / DOT).floor() + 0.5) * DOT, ink);
    }
}

pub(super) fn draw_dotted_ring(canvas: &mut Canvas, cell: Cell, left: f32, ink: Color) {
    let quarter = [Vec2::new(0.0, -4.0), Vec2::new(2.0, -4.0), Vec2::new(4.0, -2.0)];
    let ring =
        Direction::ALL.iter().flat_map(|way| quarter.map(|at| vector(way.clockwise()).rotate(at)));
    for at in ring.take((left * 12.0).ceil() as usize) {
        dot(canvas, centre(cell) + at * DOT, ink);
    }
}

/// The hairlines between the dots of a liquid-crystal screen.
fn draw_grid(canvas: &mut Canvas, scene: &Scene) {
    if scene.is_smooth() || !canvas.has_pixels(4.0 / DOT) {
        return;
    }
    let (board, colour) = (scene.floor_left(), scene.palette.check.with_alpha(0.22));
    for axis in [Vec2::X, Vec2::Y] {
        for line in 1..(board.size().dot(axis) / DOT).round() as u32 {
            let from = board.min + axis * line as f32 * DOT;
            let to = from + axis * canvas.pixel + board.size() * (Vec2::ONE - axis);
            canvas.rect(Rect::from_corners(from, to), colour);
        }
    }
}
