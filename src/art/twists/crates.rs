//! A crate is a braced box, and its mark four corners on the floor.

use bevy::prelude::*;

use super::art::{ICON, TwistArt};
use crate::{
    art::{
        Canvas, DemoScript, Drawer, LEAST_VISIBLE, Layer, Redraw, Scene, centre,
        dots::{self, Sprite},
        figure::{SHADOW, SHADOW_DROP},
        items::has_moving_items,
        vector,
    },
    rules::{Direction, Mark, Moved, Pushable, Squashed, twists::crates::Unpacked},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[
        // A snake that lies on a mark must not hide it.
        Drawer { name: "Marks", layer: Layer::Top, redraw: Redraw::EachStep, draw: draw_marks },
        Drawer {
            name: "Crates",
            layer: Layer::Items,
            redraw: Redraw::While(has_moving_items),
            draw: draw_crates,
        },
    ],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 3",
    board: &[
        ".......",
        "...$.+.",
        "v......",
        ".......",
    ],
    moves: &["|RUR|RRRRDDL"],
    ..DemoScript::DEFAULT
};

const CRATE: Sprite = ["#####", "##.##", "#.#.#", "##.##", "#####"];
const MARK: Sprite = ["##.##", "#...#", ".....", "#...#", "##.##"];
/// A crate on its mark shrinks away over this many steps, around the end of its last move.
const OPENING_STEPS: f32 = 0.7;
const SPLASH_STEPS: f32 = 2.0;

fn draw_marks(canvas: &mut Canvas, scene: &Scene) {
    for cell in scene.game.cells_with::<Mark>() {
        if scene.is_smooth() {
            draw_mark(canvas, centre(cell), scene.item_size(canvas, 0), scene.palette);
        } else {
            dots::stamp(canvas, MARK, cell, Direction::Right, *scene.palette.bonus);
        }
    }
}

fn draw_crates(canvas: &mut Canvas, scene: &Scene) {
    let (game, palette) = (scene.game, scene.palette);
    if !scene.is_smooth() {
        let stamp = |cell| dots::stamp(canvas, CRATE, cell, Direction::Right, *palette.bonus);
        return game.cells_with::<Pushable>().into_iter().for_each(stamp);
    }
    let is_lively = scene.is_lively();
    for (_, Squashed { cell, step }) in game.pieces().into_iter().filter(|_| is_lively) {
        draw_splash(canvas, centre(cell), (scene.since(step) + 1.0) / SPLASH_STEPS, palette);
    }
    let (moves, full_size) = (game.pieces::<Moved>(), scene.item_size(canvas, 0));
    for cell in game.cells_with::<Pushable>() {
        let moved = moves.iter().find(|&&(at, _)| at == cell).map(|&(_, moved)| moved);
        // One that has come from afar shrinks there, and grows here.
        let jump = moved.filter(|it| centre(it.from).distance(centre(cell)) > 1.0);
        let grown = jump.map_or(1.0, |jump| scene.pop(jump.step));
        if let Some(jump) = jump.filter(|it| grown < 1.0 && game.rules().size.contains(it.from)) {
            draw_crate(canvas, centre(jump.from), full_size * (-scene.since(jump.step)), palette);
        }
        let at = if jump.is_some() { centre(cell) } else { scene.place(cell, moved) };
        draw_crate(canvas, at, full_size * grown, palette);
    }
    for (cell, Unpacked(moved)) in game.pieces() {
        let left = (0.5 - scene.since(moved.step) / OPENING_STEPS).min(1.0);
        if is_lively {
            draw_crate(canvas, scene.place(cell, Some(moved)), full_size * left, palette);
        }
    }
}

/// Drops of juice fly apart, as `age` goes from 0 to 1.
fn draw_splash(canvas: &mut Canvas, at: Vec2, age: f32, palette: &Palette) {
    for drop in (0..8_u8).filter(|_| age < 1.0) {
        let way = Vec2::from_angle(f32::from(drop) * std::f32::consts::FRAC_PI_4);
        canvas.disc(at + way * (0.15 + 0.9 * age), 0.2 * (1.0 - age), *palette.food);
    }
}

fn draw_crate(canvas: &mut Canvas, at: Vec2, size: f32, palette: &Palette) {
    if size < LEAST_VISIBLE {
        return;
    }
    let square = |middle: Vec2, side: f32| Rect::from_center_size(middle, Vec2::splat(side * size));
    let wood = *palette.bonus;
    canvas.rounded_rect(square(at + SHADOW_DROP * size, 0.86), 0.1 * size, SHADOW);
    canvas.rounded_rect(square(at, 0.86), 0.1 * size, wood);
    canvas.rounded_rect(square(at, 0.6), 0.03 * size, wood.mix(&palette.board, 0.65));
    for brace in [Vec2::splat(0.29), Vec2::new(0.29, -0.29)] {
        canvas.line(at - brace * size, at + brace * size, 0.06 * size, wood);
    }
}

fn draw_mark(canvas: &mut Canvas, at: Vec2, size: f32, palette: &Palette) {
    for (width, ink) in [(0.075, palette.board), (0.045, palette.bonus)] {
        for side in Direction::ALL {
            let point = |x: f32, y: f32| at + vector(side).rotate(Vec2::new(x, y)) * size;
            canvas.line(point(0.39, 0.39), point(0.39, 0.17), width * size, *ink);
            canvas.line(point(0.39, 0.39), point(0.17, 0.39), width * size, *ink);
        }
    }
    canvas.disc(at, 0.11 * size, *palette.food);
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    draw_mark(canvas, ICON.center() + 0.45, 1.15, palette);
    draw_crate(canvas, ICON.center() - 0.38, 1.4, palette);
}
