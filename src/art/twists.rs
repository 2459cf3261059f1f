//! What twists add to the board, and an icon for each.

use bevy::prelude::*;

use super::{
    Canvas, Moment, Picture, bounds, centre,
    emblem::draw_posed,
    items::draw_apple,
    portals::{colour_of, draw_mark, draw_portal},
    spine::Spine,
};
use crate::{
    rules::{BoardSize, Cell, GameView, Portal, Twin, Twist},
    theme::Palette,
};

/// In the dark, how many cells the head and each food light fully. The light ends a cell further.
const HEAD_LIGHT: f32 = 2.6;
const FOOD_LIGHT: f32 = 1.0;
const DUSK: f32 = 1.3;

/// A spotted toadstool.
pub(super) fn draw_poison(canvas: &mut Canvas, at: Vec2, size: f32, palette: &Palette) {
    let point = |x: f32, y: f32| at + Vec2::new(x, y) * size;
    canvas.line(point(0.0, 0.0), point(0.0, 0.3), 0.12 * size, *palette.faint_text);
    let arc = (0..=10).map(|step| Vec2::from_angle(std::f32::consts::PI * step as f32 / 10.0));
    let cap: Vec<Vec2> = arc.map(|way| point(way.x * 0.44, 0.08 - way.y * 0.48)).collect();
    canvas.fan(point(0.0, -0.1), &cap, *palette.snakes[2].head);
    for (x, y) in [(-0.21, -0.06), (0.0, -0.24), (0.2, -0.07)] {
        canvas.disc(point(x, y), 0.07 * size, *palette.board);
    }
}

/// Foods that lead to each other have like rings and badges.
pub(super) fn draw_twins(canvas: &mut Canvas, game: GameView, palette: &Palette) {
    for (cell, twin) in game.pieces::<Twin>() {
        let ink = colour_of(twin.mark, palette);
        canvas.arc(centre(cell), 0.52, 1.0, 0.07, ink);
        draw_mark(canvas, centre(cell) + 0.38, 0.22, twin.mark, ink);
    }
}

/// The light comes back when the game ends.
pub(super) fn draw_darkness(
    canvas: &mut Canvas,
    game: GameView,
    palette: &Palette,
    moment: &Moment,
) {
    if !game.rules().twists.has(Twist::Dark) || game.progress().is_over() {
        return;
    }
    let spine = Spine::of(game.snake(), moment.glide);
    let foods = game.foods().into_iter().chain(game.bonus()).map(|cell| (centre(cell), FOOD_LIGHT));
    let lights: Vec<_> = foods.chain([(spine.pose_at(spine.head).at, HEAD_LIGHT)]).collect();
    shade(canvas, game.rules().size, &lights, palette);
}

fn shade(canvas: &mut Canvas, size: BoardSize, lights: &[(Vec2, f32)], palette: &Palette) {
    let night = if palette.board.luminance() > 0.3 { *palette.pupil } else { Color::BLACK };
    canvas.wash(bounds(size).size(), |at| {
        let darkness = lights.iter().map(|&(light, reach)| (at.distance(light) - reach) / DUSK);
        night.with_alpha(darkness.fold(1.0, f32::min).max(0.0).sqrt())
    });
}

pub(crate) fn twist_icon(twist: Twist, palette: &Palette, size: UVec2) -> Picture {
    let tile = BoardSize::new(2, 2);
    let middle = Vec2::ONE;
    Picture::of(bounds(tile).inflate(0.15), size, |canvas| {
        canvas.rounded_rect(bounds(tile).inflate(0.15), 0.4, *palette.board);
        let snake = |canvas: &mut Canvas, seat, row, column, moves| {
            draw_posed(canvas, palette, seat, Cell::new(row, column), moves, Vec::new());
        };
        match twist {
            Twist::Feast => {
                for (x, y) in [(1.0, 0.6), (0.52, 1.4), (1.48, 1.4)] {
                    draw_apple(canvas, Vec2::new(x, y), 1.1, palette);
                }
            }
            Twist::Bricks => {
                for (x, y) in [(1.0, 0.62), (0.52, 1.38), (1.48, 1.38)] {
                    let brick = Rect::from_center_size(Vec2::new(x, y), Vec2::new(0.86, 0.64));
                    canvas.rounded_rect(brick, 0.12, *palette.wall);
                }
            }
            Twist::Portal => {
                for cell in [Cell::new(1, 0), Cell::new(0, 1)] {
                    draw_portal(canvas, Portal::new(cell, None, 0), palette);
                }
            }
            Twist::Flip => {
                snake(canvas, 0, 1, 0, "RUL");
                snake(canvas, 0, 1, 1, "L");
            }
            Twist::Drift => {
                for y in [0.75, 1.1, 1.45] {
                    canvas.line(Vec2::new(0.1, y), Vec2::new(0.5, y), 0.05, *palette.faint_text);
                }
                draw_apple(canvas, Vec2::new(1.3, 1.0), 1.5, palette);
            }
            Twist::Mirror => {
                snake(canvas, 0, 0, 0, "R");
                snake(canvas, 1, 1, 1, "L");
            }
            Twist::Poison => draw_poison(canvas, middle, 1.9, palette),
            Twist::Dark => {
                draw_apple(canvas, middle, 1.2, palette);
                shade(canvas, tile, &[(middle, 0.3)], palette);
            }
            Twist::Zen => canvas.arc(middle, 0.66, 0.88, 0.22, *palette.text),
        }
    })
}
