//! Poison is a spotted toadstool.

use bevy::prelude::*;

use super::art::{ICON, TwistArt};
use crate::{
    art::{
        Canvas, DemoScript, Drawer, Layer, Redraw, Scene, centre,
        dots::{self, Sprite},
        items::has_moving_items,
    },
    rules::{Direction, Meal},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[Drawer {
        name: "Poison",
        layer: Layer::Items,
        redraw: Redraw::While(has_moving_items),
        draw,
    }],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 7",
    board: &[
        "b......",
        ".......",
        "......a",
        ".<.....",
    ],
    moves: &["LU|URR|RRRRDDL"],
    seed: 30,
    ..DemoScript::DEFAULT
};

const TOADSTOOL: Sprite = [".###.", "#.#.#", "#####", "..#..", "..#.."];

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let unbitten = scene.animation.unbitten().filter(|ate| ate.meal == Meal::Poison);
    for cell in scene.game.poisons().into_iter().chain(unbitten.map(|ate| ate.cell)) {
        if scene.is_smooth() {
            let size = scene.item_size(canvas, 0);
            canvas
                .clipped(scene.board(), |it| draw_toadstool(it, centre(cell), size, scene.palette));
        } else {
            dots::stamp(canvas, TOADSTOOL, cell, Direction::Right, *scene.palette.poison);
        }
    }
}

fn draw_toadstool(canvas: &mut Canvas, at: Vec2, size: f32, palette: &Palette) {
    let point = |x: f32, y: f32| at + Vec2::new(x, y) * size;
    canvas.line(point(0.0, 0.0), point(0.0, 0.3), 0.12 * size, *palette.faint_text);
    let arc = (0..=10).map(|step| Vec2::from_angle(std::f32::consts::PI * step as f32 / 10.0));
    let cap: Vec<Vec2> = arc.map(|way| point(way.x * 0.44, 0.08 - way.y * 0.48)).collect();
    canvas.fan(point(0.0, -0.1), &cap, *palette.poison);
    for (x, y) in [(-0.21, -0.06), (0.0, -0.24), (0.2, -0.07)] {
        canvas.disc(point(x, y), 0.07 * size, *palette.board);
    }
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    draw_toadstool(canvas, ICON.center(), 1.9, palette);
}
