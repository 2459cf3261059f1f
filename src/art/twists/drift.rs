//! Drifting food has an arrow toward its next cell.

use bevy::prelude::*;

use super::art::TwistArt;
use crate::{
    art::{
        Canvas, DemoScript, Drawer, LEAST_VISIBLE, Layer, Redraw, Scene, centre,
        dots::{self, DOT},
        foods,
        items::{has_moving_items, item_place},
    },
    rules::{Food, Moved, Twist},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[Drawer {
        name: "Drift",
        layer: Layer::Items,
        redraw: Redraw::While(|it| {
            it.game.rules().twists.has(Twist::Drift) && has_moving_items(it)
        }),
        draw,
    }],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 4\nspeed: 4",
    board: &[
        "^..a....",
        ".b......",
        "........",
        "........",
        "........",
    ],
    moves: &["|RDDDDRR|RRRUUU"],
    ..DemoScript::DEFAULT
};

/// In dots from the middle of the food, for one that goes down and to the right.
const ARROW: [(i8, i8); 5] = [(4, 4), (4, 3), (4, 2), (3, 4), (2, 4)];

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (game, ink) = (scene.game, *scene.palette.food);
    for (cell, next) in game.drifts().into_iter().filter(|_| !game.progress().is_over()) {
        // It finishes one move before it points out the next.
        let gliding = game.item::<Moved>(cell).filter(|moved| scene.since(moved.step) < 0.0);
        let way = gliding.map_or(centre(next) - centre(cell), |it| centre(cell) - centre(it.from));
        if !scene.is_smooth() {
            for (x, y) in ARROW {
                let at = centre(cell) + way * Vec2::new(x.into(), y.into()) * DOT;
                dots::dot(canvas, at, ink.with_alpha(dots::FAINT));
            }
            continue;
        }
        let appeared = game.item::<Food>(cell).map_or(0, |food| food.appeared);
        let (at, size) = (item_place(scene, cell), scene.item_size(canvas, appeared));
        for (out, reach) in
            [(0.52, 0.17), (0.76, 0.21)].into_iter().filter(|_| size > LEAST_VISIBLE)
        {
            canvas.chevron(at + way * out * size, way.normalize(), reach * size, 0.055 * size, ink);
        }
    }
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    for y in [0.75, 1.1, 1.45] {
        canvas.line(Vec2::new(0.1, y), Vec2::new(0.5, y), 0.05, *palette.faint_text);
    }
    foods::draw(canvas, Vec2::new(1.3, 1.0), 1.5, palette);
}
