//! A round hole is punched through the snake wherever it can be crossed.

use bevy::prelude::*;

use super::{
    art::TwistArt,
    overdraw::{cells_of, leaving, redraw_heads},
};
use crate::{
    art::{Canvas, DemoScript, Drawer, Layer, Redraw, Scene, board::floor_colour, centre, dots},
    rules::{
        Cell, Twist,
        twists::{cheese::has_hole, passable::Hole},
    },
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[Drawer {
        name: "Holes",
        layer: Layer::Snakes,
        redraw: Redraw::While(|scene| scene.is_smooth() && is_on(scene)),
        draw,
    }],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 11",
    board: &[
        "........",
        ".....a..",
        "........",
        "........",
        "..<.....",
    ],
    moves: &["LUU|RRRRDDLLUUU|RRRD"],
    ..DemoScript::DEFAULT
};

/// It takes in the whole width of a bend, and bites into the segments on each side.
const RADIUS: f32 = 0.56;

fn is_on(scene: &Scene) -> bool {
    scene.game.rules().twists.has(Twist::Cheese)
}

fn draw(canvas: &mut Canvas, scene: &Scene) {
    if is_on(scene) {
        punch_holes(canvas, scene);
        redraw_heads(canvas, scene);
    }
}

pub(super) fn punch_holes(canvas: &mut Canvas, scene: &Scene) {
    let game = scene.game;
    let left = game
        .snakes()
        .filter_map(|it| leaving(scene, it))
        .filter(|&it| is_on(scene) && has_hole(it));
    let is_head = |cell| game.on_board().any(|(_, snake)| snake.head() == cell);
    // The newest opens as the neck moves on.
    let is_opening = |cell: Cell| {
        let mut moving = game.living().filter(|snake| !snake.is_halted());
        moving.any(|snake| snake.cells().nth(2) == Some(cell))
    };
    for cell in cells_of::<Hole>(scene).into_iter().chain(left) {
        let (at, ink) = (centre(cell), *scene.palette.faint_text);
        let floor = floor_colour(canvas, scene, at);
        if scene.is_smooth() {
            let size = if is_opening(cell) { scene.animation.glide } else { 1.0 };
            canvas.clipped(scene.board(), |canvas| canvas.disc(at, RADIUS * size, floor));
            canvas.disc(at, 0.07 * size, ink);
        } else if !is_head(cell) {
            canvas.rect(Rect::from_center_size(at, Vec2::ONE), floor);
            dots::dot(canvas, at, ink);
        }
    }
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    let point = Vec2::new;
    let wedge =
        [point(0.1, 0.9), point(1.4, 0.3), point(1.9, 0.9), point(1.9, 1.7), point(0.1, 1.7)];
    canvas.fan(point(1.0, 1.1), &wedge, *palette.bonus);
    canvas.line(point(0.1, 0.9), point(1.9, 0.9), 0.03, *palette.board);
    for (x, y, radius) in
        [(0.55, 1.3, 0.2), (1.15, 1.68, 0.2), (1.5, 1.22, 0.16), (1.28, 0.63, 0.1)]
    {
        canvas.disc(point(x, y), radius, *palette.board);
    }
}
