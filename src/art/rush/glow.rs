//! The snake glows and sheds sparks with its multiplier, and a ring round its head is the meter.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    art::{Canvas, Scene, canvas::Rib, centre, spine::Spine},
    rules::rush::{Chain, Rush},
};

/// From the outside in. Each adds to those under it.
const HALOS: [f32; 3] = [0.95, 0.75, 0.56];
const HALO_OPACITY: f32 = 0.11;
/// A spark lives while the snake moves on by this many cells.
const SPARK_CELLS: usize = 9;

/// In dots, all this would only blur the head.
fn heated<'w>(scene: &Scene<'w>) -> Option<&'w Rush> {
    let is_on = scene.is_smooth() && !scene.game.progress().is_over();
    scene.game.rush().filter(|rush| is_on && rush.chain.multiplier() > 1)
}

/// From 0 at x1 to 1.
fn heat(rush: &Rush) -> f32 {
    (rush.chain.multiplier() - 1) as f32 / (Chain::MOST_MULTIPLIER - 1) as f32
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    let Some(heat) = heated(scene).map(heat) else { return };
    let spine = Spine::of(scene.game.snake(), scene.animation.glide);
    canvas.clipped(scene.board(), |canvas| {
        draw_halo(canvas, &spine, heat, *scene.palette.skin(0).head);
        if !scene.animation.calm {
            draw_sparks(canvas, &spine, heat, *scene.palette.bonus);
        }
    });
}

/// It reaches further down the body as the multiplier rises.
fn draw_halo(canvas: &mut Canvas, spine: &Spine, heat: f32, colour: Color) {
    let joined = (1..spine.links.len()).take_while(|&link| spine.is_joined(link)).count();
    let length = (spine.tail - spine.head).min(joined as f32 - spine.head).min(4.0 + 14.0 * heat);
    let ink = colour.with_alpha(HALO_OPACITY * (0.4 + 0.6 * heat));
    for width in HALOS.map(|it| 0.4.lerp(it, 0.5 + 0.5 * heat)) {
        canvas.disc(spine.pose_at(spine.head).at, width + 0.1, ink);
        let ribs = (length * 4.0).ceil() as u32;
        canvas.ribbon((0..=ribs).filter(|_| ribs > 0).map(|rib| {
            let part = rib as f32 / ribs as f32;
            let pose = spine.pose_at(spine.head + length * part);
            // Wider than a bend, it would fold over itself.
            let half_width = width.min(0.66) * (1.0 - 0.35 * part);
            let colour = ink.with_alpha(ink.alpha() * (1.0 - part)).to_linear();
            Rib { at: pose.at, forward: pose.forward, half_width, colour }
        }));
    }
}

/// Each cell that the head has left throws its own, so they need no state.
fn draw_sparks(canvas: &mut Canvas, spine: &Spine, heat: f32, colour: Color) {
    let cells = SPARK_CELLS.min(spine.tail as usize);
    for (number, link) in spine.links.iter().enumerate().take(cells + 1).skip(1) {
        let age = (number as f32 - spine.head) / cells as f32;
        let seed = (link.cell.row as u64) << 32 ^ link.cell.column as u64;
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
        for _ in 0..(1.0 + 4.0 * heat) as u32 {
            let way = Vec2::from_angle(chance.random_range(0.0..std::f32::consts::TAU));
            let at = centre(link.cell) + way * (0.3 + age * chance.random_range(0.5..1.3));
            canvas.disc(at, 0.11 * (1.0 - age), colour);
        }
    }
}

pub(super) fn draw_meter(canvas: &mut Canvas, scene: &Scene) {
    let Some(rush) = heated(scene) else { return };
    let left = rush.chain.meter() as f32 / 100.0;
    let ink = if left < 0.3 { *scene.palette.food } else { *scene.palette.bonus };
    let spine = Spine::of(scene.game.snake(), scene.animation.glide);
    let head = spine.pose_at(spine.head).at;
    canvas.clipped(scene.board(), |canvas| canvas.arc(head, 0.78, left, 0.09, ink));
}
