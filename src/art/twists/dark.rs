//! Only the heads, and what they are after, give light.

use bevy::prelude::*;

use super::art::{ICON, TwistArt};
use crate::{
    art::{Canvas, DemoScript, Drawer, Layer, Redraw, Scene, centre, foods, spine::Spine},
    rules::{
        Twist,
        twists::dark::{DUSK, GOAL_LIGHT, HEAD_LIGHT},
    },
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[Drawer {
        name: "Darkness",
        layer: Layer::Shade,
        redraw: Redraw::While(|scene| scene.is_smooth()),
        draw,
    }],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 4\nspeed: 4",
    board: &[
        "..........",
        "...#....a.",
        "...#......",
        "v..#..#...",
        "......#...",
        ".b....#...",
    ],
    moves: &["|DRR|RRRUUURRRR"],
    ..DemoScript::DEFAULT
};

struct Light {
    at: Vec2,
    /// In tenths of a cell.
    reach: u8,
}

/// The light comes back when the game ends.
fn draw(canvas: &mut Canvas, scene: &Scene) {
    let game = scene.game;
    if !game.rules().twists.has(Twist::Dark) || game.progress().is_over() {
        return;
    }
    let spines = game.living().map(|snake| Spine::of(snake, scene.animation.glide));
    let heads = spines.map(|spine| Light { at: spine.pose_at(spine.head).at, reach: HEAD_LIGHT });
    let lights =
        game.lit_goals().map(|cell| Light { at: centre(cell), reach: GOAL_LIGHT }).chain(heads);
    shade(canvas, scene.floor_left(), &Vec::from_iter(lights), scene.palette);
}

fn shade(canvas: &mut Canvas, board: Rect, lights: &[Light], palette: &Palette) {
    let night = if palette.is_dark() { Color::BLACK } else { *palette.pupil };
    canvas.wash(board, |at| {
        let darkness = lights
            .iter()
            .map(|light| (10.0 * at.distance(light.at) - f32::from(light.reach)) / f32::from(DUSK));
        night.with_alpha(darkness.fold(1.0, f32::min).max(0.0).sqrt())
    });
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    foods::draw(canvas, ICON.center(), 1.2, palette);
    shade(canvas, ICON, &[Light { at: ICON.center(), reach: 3 }], palette);
}
