//! A guarded side is a bar with spikes that point outward.

use bevy::prelude::*;

use super::art::{ICON, TwistArt};
use crate::{
    art::{
        Canvas, DemoScript, Drawer, LEAST_VISIBLE, Layer, Redraw, Scene, dots, foods,
        items::{has_moving_items, item_place},
        vector,
    },
    rules::{Cell, Direction, Directions, Food, Guarded},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[Drawer {
        name: "Guards",
        layer: Layer::Items,
        redraw: Redraw::While(has_moving_items),
        draw,
    }],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 4\nguards: up left down",
    board: &[
        "........",
        "^.......",
        ".....%..",
        "........",
        "........",
    ],
    moves: &["|RDRR|DDRRRRUULLL"],
    ..DemoScript::DEFAULT
};

/// Dots, by how far they are out from the middle and along a side.
const COMB: [(i8, i8); 8] = [(2, -2), (2, -1), (2, 0), (2, 1), (2, 2), (3, -2), (3, 0), (3, 2)];
const CORE: [(i8, i8); 2] = [(0, 0), (1, 0)];

fn draw(canvas: &mut Canvas, scene: &Scene) {
    // A level's arrow is guarded too, and says so itself.
    let standing = (scene.game.pieces::<Guarded>().into_iter())
        .filter_map(|(cell, sides)| scene.game.item::<Food>(cell).map(|_| (cell, *sides)));
    let unbitten = scene.animation.unbitten().map(|ate| (ate.cell, ate.guards));
    for (cell, guards) in standing.chain(unbitten).filter(|(_, sides)| !sides.is_empty()) {
        if scene.is_smooth() {
            let appeared = scene.game.item::<Food>(cell).map_or(0, |food| food.appeared);
            let (at, size) = (item_place(scene, cell), scene.item_size(canvas, appeared));
            guards.iter().for_each(|side| draw_spikes(canvas, at, side, size, scene.palette));
        } else {
            draw_in_dots(canvas, cell, guards, scene.palette);
        }
    }
}

fn draw_spikes(canvas: &mut Canvas, at: Vec2, side: Direction, size: f32, palette: &Palette) {
    if size < LEAST_VISIBLE {
        return;
    }
    let point = |out: f32, along: f32| at + vector(side).rotate(Vec2::new(out, along)) * size;
    canvas.line(point(0.47, -0.47), point(0.47, 0.47), 0.055 * size, *palette.text);
    for along in [-0.3, 0.0, 0.3] {
        let spike = [point(0.47, along - 0.14), point(0.76, along), point(0.47, along + 0.14)];
        canvas.fan(point(0.56, along), &spike, *palette.text);
    }
}

/// A cell has no room for both an apple and guards. So the apple, which an earlier drawer has drawn,
/// is covered by a core that reaches out to the open sides.
fn draw_in_dots(canvas: &mut Canvas, cell: Cell, guards: Directions, palette: &Palette) {
    dots::clear(canvas, cell, palette);
    for side in Direction::ALL {
        let offsets: &[_] = if guards.contains(side) { &COMB } else { &CORE };
        dots::stamp_offsets(canvas, offsets, cell, side, *palette.food);
    }
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    let at = ICON.center() + 0.15;
    foods::draw(canvas, at, 1.4, palette);
    [Direction::Up, Direction::Left]
        .into_iter()
        .for_each(|it| draw_spikes(canvas, at, it, 1.5, palette));
}
