//! What has just happened in Rush, drawn where it did.

use bevy::prelude::*;

use crate::{
    art::{Canvas, Scene, centre},
    rules::rush::Happening,
};

const RING_STEPS: f32 = 5.0;
const GRAZE_STEPS: f32 = 2.5;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    let Some(rush) = scene.game.rush().filter(|_| !scene.game.progress().is_over()) else {
        return;
    };
    let (palette, is_lively) = (scene.palette, scene.is_lively());
    for recent in &rush.recent {
        let (at, steps) = (centre(recent.cell), scene.since(recent.step) + 0.5);
        let ring = |canvas: &mut Canvas, reach: f32, ink: Color| {
            let age = steps / RING_STEPS;
            if is_lively && (0.0..1.0).contains(&age) {
                let radius = 0.5 + reach * EaseFunction::CubicOut.sample_clamped(age);
                let draw = |it: &mut Canvas| it.arc(at, radius, 1.0, 0.22 * (1.0 - age), ink);
                canvas.clipped(scene.board(), draw);
            }
        };
        match recent.what {
            Happening::CleanLine { .. } => ring(canvas, 1.8, *palette.bonus),
            Happening::Took(_) | Happening::Spared(_) => ring(canvas, 2.6, *palette.portals[0]),
            Happening::Crash { .. } => ring(canvas, 4.0, *palette.food),
            Happening::Graze { past } if is_lively => {
                let gap = centre(past) - at;
                // Across a wrapping edge, it seems to lie the other way.
                let side = if gap.length() > 1.5 { -gap.normalize() } else { gap };
                draw_graze(canvas, at + side / 2.0, steps / GRAZE_STEPS, *palette.text);
            }
            _ => {}
        }
    }
}

fn draw_graze(canvas: &mut Canvas, at: Vec2, age: f32, ink: Color) {
    if (0.0..0.9).contains(&age) {
        let radii = Vec2::new(0.36, 0.08) * (1.0 - age);
        canvas.star(at, Vec2::from_angle(1.5 * age), 4, radii, ink);
    }
}
