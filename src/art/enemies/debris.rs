//! What a boss has thrown or sown, once it is solid.

use bevy::prelude::*;

use super::{
    WHILE_ENEMY,
    colours::{Colours, DARK},
    sprites,
};
use crate::{
    art::{Canvas, Drawer, Layer, Scene, centre, dots},
    rules::{
        Direction,
        enemies::{Debris, DebrisKind, Enemy},
    },
};

pub(super) const DEBRIS: Drawer =
    Drawer { name: "Boss debris", layer: Layer::Items, redraw: WHILE_ENEMY, draw };

/// It dwindles over its last steps, but is never so small as to be overlooked.
const DWINDLE_STEPS: f32 = 5.0;
const LEAST_SIZE: f32 = 0.65;

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let Enemy::Boss(fight) = scene.game.enemy() else { return };
    let (step, colours) = (scene.game.progress().steps, Colours::of(fight.boss, scene.palette));
    for lump in fight.debris.iter().filter(|lump| lump.is_solid_after(step)) {
        if scene.is_smooth() {
            let kind = fight.boss.script().debris;
            draw_debris(canvas, centre(lump.cell), size_of(scene, lump), kind, colours);
        } else {
            dots::stamp(canvas, sprites::DEBRIS, lump.cell, Direction::Right, *scene.palette.text);
        }
    }
}

fn size_of(scene: &Scene, lump: &Debris) -> f32 {
    let grown = EaseFunction::BackOut.sample_clamped(scene.since(lump.lands) + 1.0);
    let left = (-scene.since(lump.goes) / DWINDLE_STEPS).min(1.0);
    LEAST_SIZE.lerp(1.0, grown * left)
}

/// Each kind is jagged, and so unlike anything to eat.
pub(super) fn draw_debris(
    canvas: &mut Canvas,
    at: Vec2,
    size: f32,
    kind: DebrisKind,
    colours: Colours,
) {
    let (body, trim) = (*colours.skin.tail, colours.trim);
    let (points, valley, outer, inner) = match kind {
        DebrisKind::Thorn => (8, 0.24, trim, body),
        DebrisKind::Sand => (5, 0.33, body, trim),
        DebrisKind::Venom => (9, 0.36, trim, body),
        DebrisKind::Ice => (6, 0.2, *colours.skin.head, trim),
        // In gold or orange, these would pass for prizes.
        DebrisKind::Slag => (7, 0.3, *colours.skin.head, trim),
        DebrisKind::Crystal => (8, 0.26, *colours.skin.head, body),
    };
    let radii = Vec2::new(0.48, valley) * size;
    canvas.star(at, Vec2::NEG_Y, points, radii + 0.05 * size, DARK);
    canvas.star(at, Vec2::NEG_Y, points, radii, outer);
    canvas.disc(at, 0.76 * radii.y, inner);
    canvas.star(at, Vec2::ONE.normalize(), 4, Vec2::new(0.7, 0.25) * radii.y, DARK);
}
