//! The pixel style: five dots to a cell, and motion a whole cell at a time.

use bevy::prelude::*;

use super::{Canvas, Moment, bounds, centre, vector};
use crate::{
    rules::{Ate, Bonus, Cell, Direction, GameView, SnakeView, Twist},
    theme::Palette,
};

/// Dots along the side of a cell.
pub(crate) const DOTS: u8 = 5;
const DOT: f32 = 1.0 / DOTS as f32;

/// Facing right.
type Sprite = [&'static str; DOTS as usize];

const APPLE: Sprite = ["..##.", ".##..", "#####", "#####", ".###."];
const STAR: Sprite = ["#.#.#", ".###.", "##.##", ".###.", "#.#.#"];
const TOADSTOOL: Sprite = [".###.", "#.#.#", "#####", "..#..", "..#.."];
const HEAD: Sprite = [".##..", "#.###", "#####", "#.###", ".##.."];
const OPEN_HEAD: Sprite = [".####", "#.#..", "###..", "#.#..", ".####"];
const FULL_BELLY: Sprite = [".###.", "#####", "##.##", "#####", ".###."];
const TAIL: Sprite = [".....", "...##", "#####", "...##", "....."];
/// Dots left out of each segment, so that each seat has a pattern of its own.
const PATTERNS: [&[(i8, i8)]; 4] =
    [&[(0, 0)], &[(0, -1), (0, 1)], &[], &[(-1, -1), (0, 0), (1, 1)]];

pub(super) fn draw_pieces(canvas: &mut Canvas, game: GameView, palette: &Palette, moment: &Moment) {
    for cell in game.foods() {
        stamp(canvas, APPLE, cell, Direction::Right, *palette.food);
    }
    for cell in game.poisons() {
        stamp(canvas, TOADSTOOL, cell, Direction::Right, *palette.wall);
    }
    for (cell, bonus) in game.pieces::<Bonus>() {
        stamp(canvas, STAR, cell, Direction::Right, *palette.bonus);
        let life = game.rules().bonus.map_or(1, |rule| rule.steps);
        let left = bonus.steps_left(game.progress().steps) as f32 / f32::from(life);
        draw_dotted_ring(canvas, cell, left, palette.bonus.with_alpha(0.55));
    }
    draw_snakes(canvas, game, palette, moment);
    if canvas.has_pixels(4.0 / DOT) {
        draw_grid(canvas, bounds(game.rules().size), palette.check.with_alpha(0.22));
    }
}

pub(super) fn draw_snakes(canvas: &mut Canvas, game: GameView, palette: &Palette, moment: &Moment) {
    if game.rules().twists.has(Twist::Mirror) {
        canvas.turned(bounds(game.rules().size), |canvas| {
            draw_snake(canvas, game, game.snake(), 1, palette, moment)
        });
    }
    for (seat, snake) in game.snakes().enumerate() {
        draw_snake(canvas, game, snake, seat, palette, moment);
    }
}

fn draw_snake(
    canvas: &mut Canvas,
    game: GameView,
    snake: SnakeView,
    seat: usize,
    palette: &Palette,
    moment: &Moment,
) {
    let ink = *palette.snakes[seat].head;
    let is_detailed = canvas.has_pixels(2.0 / DOT);
    let steps = game.progress().steps;
    let mut out = snake.heading();
    for (number, (cell, segment)) in snake.segments().enumerate() {
        let into = segment.entered;
        // A meal stays where it was eaten while the body passes over it.
        let is_here = |ate: Ate| ate.cell == cell && ate.step + number as u64 + 1 >= steps;
        if number == 0 {
            let facing = snake.crash().map_or(into, |crash| crash.heading);
            let is_hungry = game.foods().contains(&cell.toward(facing));
            stamp(canvas, if is_hungry { OPEN_HEAD } else { HEAD }, cell, facing, ink);
        } else if number + 1 == snake.length() {
            stamp(canvas, TAIL, cell, out, ink);
        } else if moment.meals.iter().any(|morsel| is_here(morsel.ate)) {
            stamp(canvas, FULL_BELLY, cell, out, ink);
        } else {
            let core = Rect::from_center_size(centre(cell), Vec2::splat(3.0 * DOT));
            let toward = |way: Vec2| core.union_point(centre(cell) + way / 2.0);
            canvas.rect(toward(vector(out)), ink);
            canvas.rect(toward(-vector(into)), ink);
            for &(x, y) in PATTERNS[seat].iter().filter(|_| is_detailed) {
                let hole = vector(out).rotate(Vec2::new(x.into(), y.into()));
                dot(canvas, centre(cell) + hole * DOT, *palette.board);
            }
        }
        out = into;
    }
}

fn stamp(canvas: &mut Canvas, sprite: Sprite, cell: Cell, facing: Direction, ink: Color) {
    for (y, row) in sprite.iter().enumerate() {
        for (x, _) in row.match_indices('#') {
            let offset = Vec2::new(x as f32, y as f32) - f32::from(DOTS / 2);
            dot(canvas, centre(cell) + vector(facing).rotate(offset) * DOT, ink);
        }
    }
}

fn dot(canvas: &mut Canvas, middle: Vec2, ink: Color) {
    canvas.rect(Rect::from_center_size(middle, Vec2::splat(DOT)), ink);
}

fn draw_dotted_ring(canvas: &mut Canvas, cell: Cell, left: f32, ink: Color) {
    let quarter = [Vec2::new(0.0, -4.0), Vec2::new(2.0, -4.0), Vec2::new(4.0, -2.0)];
    let ring =
        Direction::ALL.iter().flat_map(|way| quarter.map(|at| vector(way.clockwise()).rotate(at)));
    for at in ring.take((left * 12.0).ceil() as usize) {
        dot(canvas, centre(cell) + at * DOT, ink);
    }
}

/// The hairlines between the dots of a liquid-crystal screen.
fn draw_grid(canvas: &mut Canvas, board: Rect, colour: Color) {
    for axis in [Vec2::X, Vec2::Y] {
        for line in 1..(board.size().dot(axis) / DOT).round() as u32 {
            let from = axis * line as f32 * DOT;
            let to = from + axis * canvas.pixel + board.size() * (Vec2::ONE - axis);
            canvas.rect(Rect::from_corners(from, to), colour);
        }
    }
}
