//! Food that is being pulled has waves on the side that it creeps to.

use bevy::prelude::*;

use super::art::TwistArt;
use crate::{
    art::{
        Canvas, DemoScript, Drawer, Layer, Redraw, Scene,
        canvas::Rib,
        dots,
        items::{has_moving_items, item_place},
        vector,
    },
    rules::{Food, Twist, twists::magnet::Pull},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[Drawer {
        name: "Magnet",
        layer: Layer::Guides,
        redraw: Redraw::While(|scene| is_on(scene) && has_moving_items(scene)),
        draw,
    }],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 4",
    board: &[
        ".......b",
        "........",
        "^.......",
        "........",
        "......a.",
    ],
    moves: &["|RUR|RRDDRUUURRDD"],
    ..DemoScript::DEFAULT
};

/// In dots from the middle of the food, forward and across.
const WAVES: [(i8, i8); 6] = [(4, -1), (4, 0), (4, 1), (6, -1), (6, 0), (6, 1)];

fn is_on(scene: &Scene) -> bool {
    scene.game.rules().twists.has(Twist::Magnet) && !scene.game.progress().is_over()
}

fn draw(canvas: &mut Canvas, scene: &Scene) {
    if !is_on(scene) {
        return;
    }
    let ink = *scene.palette.portals[2];
    canvas.clipped(scene.board(), |canvas| {
        for Pull { food, way } in scene.game.pulls() {
            if !scene.is_smooth() {
                dots::stamp_offsets(canvas, &WAVES, food, way, ink.with_alpha(dots::FAINT));
                continue;
            }
            let appeared = scene.game.item::<Food>(food).map_or(0, |food| food.appeared);
            let (at, size) = (item_place(scene, food), scene.item_size(canvas, appeared));
            for (radius, opacity) in [(0.58, 1.0), (0.82, 0.65), (1.06, 0.35)] {
                let ink = ink.with_alpha(opacity);
                draw_bend(canvas, at, vector(way) * radius * size, 0.5, 0.04 * size, ink);
            }
        }
    });
}

/// Part of a ring round a point. It goes through `middle`, and on by an angle to each side.
fn draw_bend(
    canvas: &mut Canvas,
    pivot: Vec2,
    middle: Vec2,
    angle: f32,
    half_width: f32,
    ink: Color,
) {
    let rib = |step: i8| {
        let out = Vec2::from_angle(angle * f32::from(step) / 8.0).rotate(middle);
        let forward = out.perp().normalize_or_zero();
        Rib { at: pivot + out, forward, half_width, colour: ink.to_linear() }
    };
    canvas.ribbon((-8..=8).map(rib));
}

/// A horseshoe.
fn icon(canvas: &mut Canvas, palette: &Palette) {
    let pivot = Vec2::new(1.0, 1.05);
    draw_bend(canvas, pivot, Vec2::Y * 0.55, std::f32::consts::FRAC_PI_2, 0.22, *palette.food);
    for x in [0.45, 1.55] {
        canvas.rounded_rect(Rect::new(x - 0.22, 0.62, x + 0.22, 1.1), 0.02, *palette.food);
        canvas.rounded_rect(Rect::new(x - 0.22, 0.2, x + 0.22, 0.56), 0.04, *palette.text);
    }
}
