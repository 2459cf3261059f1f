//! The pieces that only levels have.

mod arrows;
mod doors;
mod exits;
mod gates;
mod icons;
mod next_food;

use bevy::prelude::*;

pub(crate) use self::icons::{icon, next_food_icon};
use super::{Drawer, Scene};
use crate::rules::{Cell, placed::Toggled};

pub(super) const DRAWERS: &[Drawer] = &[
    arrows::ARROWS,
    gates::CONTROLS,
    gates::GATES,
    exits::EXITS,
    doors::DOORS,
    next_food::NEXT_FOOD,
];

/// How far the piece on this cell is through its last change, which ends with that step.
fn change(scene: &Scene, cell: Cell) -> f32 {
    let index = scene.game.index();
    let pieces = index.item(cell).into_iter().chain(index.solid(cell));
    let toggled = pieces.filter_map(|piece| scene.game.world().get::<Toggled>(piece)).next();
    match toggled.filter(|it| it.0 > 0 && scene.is_smooth()) {
        Some(&Toggled(step)) => EaseFunction::SmoothStep.sample_clamped(scene.since(step) + 1.0),
        None => 1.0,
    }
}

fn is_changing(scene: &Scene) -> bool {
    scene.game.pieces::<Toggled>().iter().any(|(_, toggled)| scene.is_recent(toggled.0))
}

/// A theme's own colours are too few, and on a light floor too dark, to tell three keys apart.
const GOLD: Color = Color::srgb_u8(0xff, 0xcf, 0x40);
const BLUE: Color = Color::srgb_u8(0x45, 0xa8, 0xff);
const PINK: Color = Color::srgb_u8(0xff, 0x86, 0xd0);

fn square(middle: Vec2, side: f32) -> Rect {
    Rect::from_center_size(middle, Vec2::splat(side))
}
