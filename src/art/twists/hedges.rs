//! A hedge is a shoot while it is harmless, and then a bush, which browns before it goes.

use bevy::prelude::*;

use super::art::TwistArt;
use crate::{
    art::{
        Canvas, DemoScript, Drawer, Layer, Redraw, Scene, centre,
        dots::{self, Sprite},
        figure::SHADOW,
    },
    rules::{
        Direction, Timed, Twist,
        twists::{hedges::Hedge, soft::Hardened},
    },
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[Drawer {
        name: "Hedges",
        layer: Layer::Items,
        redraw: Redraw::While(|it| it.is_smooth() && it.game.rules().twists.has(Twist::Hedges)),
        draw,
    }],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 8",
    board: &[
        "........",
        "........",
        ".......a",
        "........",
        ".<......",
    ],
    moves: &["U|URRRRR|RUULLLL"],
    ..DemoScript::DEFAULT
};

const BUSH: Sprite = [".#.#.", "#.#.#", ".###.", "#.#.#", ".#.#."];
const SHOOT: Sprite = [".....", ".#.#.", "..#..", ".....", "....."];
/// It browns over its last steps.
const WITHERING_STEPS: f32 = 3.0;

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (game, palette) = (scene.game, scene.palette);
    for (cell, Hedge { sprouted, .. }) in game.pieces() {
        let solid = game.solid(cell);
        let bush = solid.and_then(|it| Some((it.get::<Hardened>()?.0, it.get::<Timed>()?.until)));
        match (scene.is_smooth(), bush) {
            (true, None) => draw_shoot(canvas, centre(cell), scene.pop(sprouted), palette),
            (true, Some((hardened, until))) => {
                let withered = (1.0 + scene.since(until) / WITHERING_STEPS).clamp(0.0, 1.0);
                let size = 0.4_f32.lerp(1.0, scene.pop(hardened)) * (1.0 - 0.3 * withered);
                let colour =
                    palette.leaf.mix(&palette.bonus, withered).mix(&palette.board, withered * 0.4);
                let turn = Vec2::from_angle((cell.row * 5 + cell.column * 3) as f32);
                draw_bush(canvas, centre(cell), turn * size, colour);
            }
            (false, None) => {
                let ink = palette.wall.with_alpha(dots::FAINT);
                dots::stamp(canvas, SHOOT, cell, Direction::Right, ink);
            }
            (false, Some(_)) => dots::stamp(canvas, BUSH, cell, Direction::Right, *palette.wall),
        }
    }
}

fn draw_shoot(canvas: &mut Canvas, at: Vec2, size: f32, palette: &Palette) {
    for side in [-1.0, 1.0] {
        let (middle, lean) = (at + Vec2::X * side * 0.1 * size, Vec2::from_angle(-side * 0.7));
        canvas.ellipse(middle, lean, Vec2::new(0.14, 0.06) * size, *palette.leaf);
    }
}

/// `shape` turns it and gives its size, so that no two neighbours are alike.
fn draw_bush(canvas: &mut Canvas, at: Vec2, shape: Vec2, colour: Color) {
    let (size, shaded) = (shape.length(), colour.mix(&Color::BLACK, 0.3));
    canvas.disc(at + Vec2::Y * 0.08 * size, 0.44 * size, SHADOW);
    for tuft in 0..5_u8 {
        let out = Vec2::from_angle(f32::from(tuft) * std::f32::consts::TAU / 5.0).rotate(shape);
        canvas.disc(at + out * 0.25, 0.24 * size, shaded);
    }
    for tuft in 0..3_u8 {
        let out = Vec2::from_angle(f32::from(tuft) * std::f32::consts::TAU / 3.0).rotate(shape);
        canvas.disc(at + out * 0.14 - Vec2::new(0.03, 0.06) * size, 0.18 * size, colour);
    }
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    draw_bush(canvas, Vec2::new(0.78, 0.85), Vec2::X * 1.55, *palette.leaf);
    draw_shoot(canvas, Vec2::new(1.58, 1.66), 1.8, palette);
}
