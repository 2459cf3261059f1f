//! A snake that has stopped has an arrow on each way out, and outside Rush a pause sign.

use bevy::prelude::*;

use super::art::{ICON, TwistArt};
use crate::{
    art::{
        Canvas, DemoScript, Drawer, Layer, Redraw, Scene, centre,
        dots::{self, Sprite},
        vector,
    },
    rules::{Direction, NextHeading, Position, SnakeView},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[Drawer { name: "Halt", layer: Layer::Top, redraw: Redraw::EachStep, draw }],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 4",
    board: &[
        "^...#..",
        "....#..",
        "....#..",
        ".....a.",
    ],
    moves: &["|RDRRRR|RRDDRR"],
    ..DemoScript::DEFAULT
};

const PAUSE: Sprite = ["#####", "#.#.#", "#.#.#", "#.#.#", "#####"];
const ARROW: Sprite = [".#...", "..#..", "...#.", "..#..", ".#..."];

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (game, ink) = (scene.game, *scene.palette.text);
    for snake in game.living().filter(|it| it.is_halted() && !game.progress().is_over()) {
        let size = scene.item_size(canvas, 0);
        let is_way_out = |&way: &Direction| {
            way != snake.heading().opposite() && snake.preview(way).is_none_or(|it| it.is_moving())
        };
        for way in Direction::ALL.into_iter().filter(is_way_out) {
            if scene.is_smooth() {
                let tip = centre(snake.head()) + vector(way) * 0.95 * size;
                canvas.chevron(tip, vector(way), 0.22 * size, 0.06 * size, ink);
            } else {
                let rules = game.rules();
                let cell = rules.size.neighbour(snake.head(), way, rules.edges);
                // An arrow would make a muddle of an item's dots.
                if game.item::<Position>(cell).is_none() {
                    dots::stamp(canvas, ARROW, cell, way, ink.with_alpha(dots::FAINT));
                }
            }
        }
        // Rush's clock does not wait.
        if !game.rules().is_rush() {
            draw_pause_sign(canvas, scene, snake, size);
        }
    }
}

fn draw_pause_sign(canvas: &mut Canvas, scene: &Scene, snake: SnakeView, size: f32) {
    let (ink, ground) = (*scene.palette.text, *scene.palette.board);
    if !scene.is_smooth() {
        // It takes a whole cell, and must hide neither the head nor what stopped it.
        let neck = snake.cells().nth(1).unwrap_or(snake.head());
        dots::clear(canvas, neck, scene.palette);
        return dots::stamp(canvas, PAUSE, neck, Direction::Right, ink);
    }
    let tried = scene.game.world().get::<NextHeading>(snake.entity());
    let at = centre(snake.head()) + vector(tried.map_or(snake.heading(), |it| it.0)) * 0.75 * size;
    canvas.disc(at, 0.43 * size, ground);
    canvas.disc(at, 0.36 * size, ink);
    for x in [-0.12, 0.12] {
        let [top, bottom] = [-0.13, 0.13].map(|y| at + Vec2::new(x, y) * size);
        canvas.line(top, bottom, 0.06 * size, ground);
    }
}

/// A circle in one stroke of the brush.
fn icon(canvas: &mut Canvas, palette: &Palette) {
    canvas.arc(ICON.center(), 0.66, 0.88, 0.22, *palette.text);
}
