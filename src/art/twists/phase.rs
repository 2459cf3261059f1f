//! Each layer's blocks have a colour. What lies on the other layer is faint, or only an outline.

use bevy::prelude::*;

use super::{
    art::{ICON, TwistArt},
    overdraw::{cells_of, leaving, redraw_heads},
};
use crate::{
    art::{
        Canvas, DemoScript, Drawer, LEAST_VISIBLE, Layer, Redraw, Scene,
        board::floor_colour,
        centre,
        dots::{self, Sprite},
        figure::{SHADOW, SHADOW_DROP},
        foods, vector,
    },
    rules::{
        Cell, Direction, SnakeView, Twist,
        twists::{
            passable::Intangible,
            phase::{Block, IntangibleFood, Swaps},
        },
    },
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[
        Drawer {
            name: "Layers",
            layer: Layer::Items,
            redraw: Redraw::While(|it| {
                swaps(it).is_some_and(|swaps| it.is_recent(swaps.last_step))
            }),
            draw: draw_pieces,
        },
        Drawer {
            name: "Ghost segments",
            layer: Layer::Snakes,
            redraw: Redraw::While(|scene| scene.is_smooth() && swaps(scene).is_some()),
            draw: draw_bodies,
        },
    ],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 13",
    board: &[
        "........",
        ".....a..",
        "........",
        "........",
        "^.......",
    ],
    moves: &["UUU|RRRRRDDLLU|UURRRDDD"],
    seed: 6,
    ..DemoScript::DEFAULT
};

const BLOCK: Sprite = ["#####", "#####", "##.##", "#####", "#####"];
const GHOST_BLOCK: Sprite = ["#.#.#", ".....", "#...#", ".....", "#.#.#"];
const GHOST_APPLE: Sprite = ["...#.", "..#..", ".#.#.", "#...#", ".#.#."];
const GHOST_SEGMENT: Sprite = [".....", "..#..", ".#.#.", "..#..", "....."];

fn swaps(scene: &Scene) -> Option<Swaps> {
    let swaps = scene.game.world().get_resource().copied();
    swaps.filter(|_| scene.game.rules().twists.has(Twist::Phase))
}

fn layer_colour(layer: u32, palette: &Palette) -> Color {
    if layer.is_multiple_of(2) { *palette.portals[0] } else { *palette.poison }
}

/// Light is blended, so the same share of a thing shows far more on a dark floor.
fn ghost_opacity(palette: &Palette) -> f32 {
    if palette.is_dark() { 0.12 } else { 0.36 }
}

fn draw_pieces(canvas: &mut Canvas, scene: &Scene) {
    let Some(Swaps { count, .. }) = swaps(scene) else { return };
    let (game, palette) = (scene.game, scene.palette);
    let faint = |canvas: &mut Canvas, sprite, cell| {
        if !game.index().is_covered(cell) {
            dots::stamp(
                canvas,
                sprite,
                cell,
                Direction::Right,
                palette.wall.with_alpha(dots::FAINT),
            );
        }
    };
    for (cell, Block { since }) in game.pieces() {
        let (at, size) = (centre(cell), scene.pop(since));
        let [own, other] = [count, count + 1].map(|layer| layer_colour(layer, palette));
        match (scene.is_smooth(), game.item::<Intangible>(cell).is_some()) {
            (true, true) => draw_ghost_block(canvas, at, 1.0, other),
            (true, false) => {
                // Its outline stays while it fills.
                if size < 1.0 {
                    draw_ghost_block(canvas, at, 1.0, own);
                }
                draw_block(canvas, at, size, own, palette);
            }
            (false, true) => faint(canvas, GHOST_BLOCK, cell),
            (false, false) => dots::stamp(canvas, BLOCK, cell, Direction::Right, *palette.wall),
        }
    }
    for cell in game.cells_with::<IntangibleFood>() {
        if scene.is_smooth() {
            let size = scene.item_size(canvas, 0);
            canvas.faded(ghost_opacity(palette), |it| foods::draw(it, centre(cell), size, palette));
        } else {
            faint(canvas, GHOST_APPLE, cell);
        }
    }
}

fn draw_block(canvas: &mut Canvas, at: Vec2, size: f32, colour: Color, palette: &Palette) {
    if size > LEAST_VISIBLE {
        let square = |middle| Rect::from_center_size(middle, Vec2::splat(0.88 * size));
        canvas.rounded_rect(square(at + SHADOW_DROP * size), 0.16 * size, SHADOW);
        canvas.rounded_rect(square(at), 0.16 * size, colour);
        canvas.star(at, Vec2::X, 2, Vec2::splat(0.24 * size), colour.mix(&palette.board, 0.45));
    }
}

fn draw_ghost_block(canvas: &mut Canvas, at: Vec2, size: f32, colour: Color) {
    for side in Direction::ALL {
        for (from, to) in [(-0.3, -0.12), (0.12, 0.3)] {
            let [from, to] =
                [from, to].map(|it| at + vector(side).rotate(Vec2::new(0.39, it)) * size);
            canvas.line(from, to, 0.032 * size, colour.with_alpha(0.85));
        }
    }
}

fn draw_bodies(canvas: &mut Canvas, scene: &Scene) {
    if swaps(scene).is_some() {
        veil_ghosts(canvas, scene);
        redraw_heads(canvas, scene);
    }
}

/// Paints the floor thinly over each ghost segment, but not where something solid crosses it.
pub(super) fn veil_ghosts(canvas: &mut Canvas, scene: &Scene) {
    let (game, mut cells) = (scene.game, cells_of::<Intangible>(scene));
    cells.retain(|&cell| game.index().solid(cell).is_none());
    let has_ghost_tail = |snake: &SnakeView| {
        snake.cells().next_back().is_some_and(|tail: Cell| cells.binary_search(&tail).is_ok())
    };
    let left = game.snakes().filter(has_ghost_tail).filter_map(|snake| leaving(scene, snake));
    for cell in cells.iter().copied().chain(left.filter(|cell| !cells.contains(cell))) {
        let square = Rect::from_center_size(centre(cell), Vec2::ONE);
        let floor = floor_colour(canvas, scene, centre(cell));
        if scene.is_smooth() {
            canvas.rect(square, floor.with_alpha(1.0 - ghost_opacity(scene.palette)));
        } else {
            canvas.rect(square, floor);
            let ink = scene.palette.wall.with_alpha(dots::FAINT);
            dots::stamp(canvas, GHOST_SEGMENT, cell, Direction::Right, ink);
        }
    }
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    draw_ghost_block(canvas, ICON.center() - 0.3, 1.5, layer_colour(1, palette));
    draw_block(canvas, ICON.center() + 0.3, 1.35, layer_colour(0, palette), palette);
}
