//! A hurdle is a striped bar on two posts. A head that nears one sees where it will land, and rises
//! as it leaps.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{art::TwistArt, overdraw::redraw_head};
use crate::{
    art::{
        Canvas, DemoScript, Drawer, LEAST_VISIBLE, Layer, Redraw, Scene, centre,
        dots::{self, Sprite},
        spine::{Link, Spine},
        vector,
    },
    rules::{Cell, Direction, Leapt, SnakeView, twists::hurdles::Hurdle},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[
        Drawer { name: "Hurdles", layer: Layer::Items, redraw: Redraw::While(is_rising), draw },
        Drawer {
            name: "Leaps",
            layer: Layer::Top,
            redraw: Redraw::While(|scene| scene.is_smooth() && is_on(scene)),
            draw: draw_leaps,
        },
    ],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 5",
    board: &[
        "........",
        "........",
        ">......a",
        "........",
        "........",
    ],
    moves: &["|RRRRR|RULLLLL"],
    seed: 3,
    ..DemoScript::DEFAULT
};

const HURDLE: Sprite = [".....", "#####", "#####", "#...#", "#...#"];
const LANDING: Sprite = [".....", ".#.#.", "..#..", ".#.#.", "....."];
/// A landing is shown from this many moves before the leap.
const WARNING_MOVES: usize = 3;
/// How much larger a head is at the top of its leap.
const RISE: f32 = 0.45;

fn is_on(scene: &Scene) -> bool {
    !scene.game.cells_with::<Hurdle>().is_empty() && !scene.game.progress().is_over()
}

fn is_rising(scene: &Scene) -> bool {
    scene.game.pieces::<Hurdle>().iter().any(|(_, hurdle)| scene.is_recent(hurdle.appeared))
}

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (palette, ink) = (scene.palette, *scene.palette.portals[2]);
    for (cell, Hurdle { appeared }) in scene.game.pieces() {
        if scene.is_smooth() {
            draw_hurdle(canvas, centre(cell), scene.pop(appeared), palette);
        } else {
            dots::stamp(canvas, HURDLE, cell, Direction::Right, ink);
        }
    }
    for cell in scene.game.living().filter(|_| is_on(scene)).filter_map(landing) {
        if scene.is_smooth() {
            canvas.arc(centre(cell), 0.24, 1.0, 0.07, ink);
        } else if scene.game.index().is_free(cell) {
            dots::stamp(canvas, LANDING, cell, Direction::Right, ink.with_alpha(dots::FAINT));
        }
    }
}

/// Where it will come down, if a hurdle is close ahead.
fn landing(snake: SnakeView) -> Option<Cell> {
    let (game, rules, way) = (snake.game(), snake.game().rules(), snake.heading());
    let ahead = std::iter::successors(Some(snake.head()), |&from| game.destination(from, way));
    let is_take_off =
        |&from: &Cell| game.item::<Leapt>(rules.size.neighbour(from, way, rules.edges)).is_some();
    game.destination(ahead.take(WARNING_MOVES).find(is_take_off)?, way)
}

fn draw_leaps(canvas: &mut Canvas, scene: &Scene) {
    // A body that spans a hurdle must not hide that it can be crossed there.
    let spans = scene.game.on_board().filter(|_| is_on(scene) && scene.is_smooth()).flat_map(
        |(_, snake)| {
            let spine = Spine::of(snake, scene.animation.glide);
            let behind_head = spine.head + 0.9..spine.tail;
            let is_under = move |&(_, place): &(Link, u32)| behind_head.contains(&(place as f32));
            spine.links.into_iter().zip(0..).filter(is_under).map(|(link, _)| link)
        },
    );
    for link in spans.filter(|link| link.is_leapt(scene.game)) {
        for along in [-0.42, 0.42] {
            let [from, to] = [-0.42, 0.42]
                .map(|it| centre(link.cell) + vector(link.entered).rotate(Vec2::new(along, it)));
            canvas.line(from, to, 0.06, *scene.palette.portals[2]);
        }
    }
    let is_lively = is_on(scene) && scene.is_lively();
    for (seat, snake) in scene.game.on_board().filter(|_| is_lively) {
        let spine = Spine::of(snake, scene.animation.glide);
        if spine.head > 0.0 && spine.links[1].is_leapt(scene.game) {
            redraw_head(canvas, scene, seat, 1.0 + RISE * (PI * spine.head / 2.0).sin());
        }
    }
}

fn draw_hurdle(canvas: &mut Canvas, at: Vec2, size: f32, palette: &Palette) {
    if size < LEAST_VISIBLE {
        return;
    }
    let (ink, point) = (*palette.portals[2], |x: f32, y: f32| at + Vec2::new(x, y) * size);
    let tile = Rect::from_corners(point(-0.48, -0.48), point(0.48, 0.48));
    canvas.rounded_rect(tile, 0.16 * size, palette.board.mix(&ink, 0.2));
    for x in [-0.27, 0.27] {
        canvas.line(point(x, -0.1), point(x, 0.3), 0.045 * size, *palette.faint_text);
        canvas.line(point(x - 0.09, 0.31), point(x + 0.09, 0.31), 0.04 * size, *palette.faint_text);
    }
    canvas.rounded_rect(
        Rect::from_corners(point(-0.41, -0.3), point(0.41, -0.02)),
        0.06 * size,
        ink,
    );
    let paint = if ink.luminance() > 0.6 { *palette.pupil } else { *palette.eye };
    for x in [-0.23, 0.0, 0.23] {
        let corners = [(0.0, -0.3), (0.11, -0.3), (0.0, -0.02), (-0.11, -0.02)];
        canvas.fan(point(x, -0.16), &corners.map(|(across, y)| point(x + across, y)), paint);
    }
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    draw_hurdle(canvas, Vec2::ONE, 2.0, palette);
}
