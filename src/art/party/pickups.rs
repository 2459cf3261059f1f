//! A pickup is a token with a sign and a colour of its own.

use bevy::prelude::*;

use crate::{
    art::{Canvas, LEAST_VISIBLE, Picture, Scene, centre, token::Token},
    rules::{Dropped, party::Pickup},
    theme::Palette,
};

/// It is larger than its cell, so that its sign can be read in passing.
const SIDE: f32 = 1.35;

fn token(pickup: Pickup, palette: &Palette) -> Token {
    let (sign, colour): (&[_], _) = match pickup {
        Pickup::Shield => (&["40 61 71 74 66 48 26 14 11 21 40", "42 45", "33 53"], palette.bonus),
        Pickup::Ghost => (&["18 13 21 40 61 73 78 66 48 26 18", "33 33", "53 53"], palette.text),
        Pickup::Scissors => (&["20 55", "60 35", "o271", "o671"], palette.portals[0]),
    };
    Token { sign, colour: *colour }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    canvas.clipped(scene.board(), |canvas| {
        for (cell, pickup) in scene.game.pieces::<Pickup>() {
            let appeared = scene.game.item::<Dropped>(cell).map_or(0, |dropped| dropped.0);
            let size = if scene.is_smooth() { scene.item_size(canvas, appeared) } else { 1.0 };
            if size > LEAST_VISIBLE {
                token(pickup, scene.palette).draw(canvas, centre(cell), SIDE * size, scene.palette);
            }
        }
    });
}

pub(crate) fn pickup_icon(pickup: Pickup, palette: &Palette, size: UVec2) -> Picture {
    let tile = Rect::from_center_size(Vec2::ZERO, Vec2::ONE);
    Picture::of(tile, size, |canvas| token(pickup, palette).draw(canvas, Vec2::ZERO, 0.96, palette))
}
