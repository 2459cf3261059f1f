//! A perk is a token with a sign of its own, in a ring that runs out.

use bevy::prelude::*;

use crate::{
    art::{Canvas, LEAST_VISIBLE, Picture, Scene, centre, token::Token},
    rules::rush::{Offer, Perk},
    theme::Palette,
};

/// It is larger than its cell, so that its sign can be read in passing.
const SIDE: f32 = 1.3;

fn sign(perk: Perk) -> &'static [&'static str] {
    match perk {
        Perk::SlowBurn => &["21 61 27 67 21"],
        Perk::HotStreak => &["24 41 64", "27 44 67"],
        Perk::Turbo => &["50 24 64 38"],
        Perk::Cruise => &["13 22 32 53 63 72", "16 25 35 56 66 75"],
        Perk::Diet => &["12 34 16", "72 54 76"],
        Perk::Heavyweight => &["04 84", "22 26", "62 66"],
        Perk::Helmet => &["41 72 75 48 15 12 41"],
        Perk::Scissors => &["21 55", "61 35", "o261", "o661"],
        Perk::Bumpers => &["71 77", "11 54 17"],
        Perk::Daredevil => &["41 45", "47 47"],
        Perk::Cherry => &["25 51 65", "o261", "o661"],
        Perk::LongTrails => &["04 84", "22 04 26", "62 84 66"],
        Perk::TwinTrails => &["13 73", "16 76"],
        Perk::NextDoor => &["14 41 74", "23 27 67 63"],
        Perk::Overtime => &["o443", "42 44 54"],
        Perk::Cornering => &["27 23 73", "51 73 55"],
        Perk::AllIn => &["11 71 77 17 11", "33 33", "55 55"],
        Perk::LooseLine => &["04 14", "44 44", "74 84", "22 41 62"],
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    let Some(offer) = scene.game.rush().and_then(|rush| rush.offer.as_ref()) else { return };
    let left = (-scene.since(offer.made + Offer::STEPS) / Offer::STEPS as f32).clamp(0.0, 1.0);
    let size = if scene.is_smooth() { scene.item_size(canvas, offer.made) } else { 1.0 };
    canvas.clipped(scene.board(), |canvas| {
        for (cell, perk) in scene.game.pieces::<Perk>().into_iter().filter(|_| size > LEAST_VISIBLE)
        {
            let ink = colour_of(perk, scene.palette);
            canvas.arc(centre(cell), 0.98 * size, left, 0.07, ink);
            draw_token(canvas, centre(cell), SIDE * size, perk, scene.palette);
        }
    });
}

fn colour_of(perk: Perk, palette: &Palette) -> Color {
    *palette.portals[perk as usize % palette.portals.len()]
}

fn draw_token(canvas: &mut Canvas, at: Vec2, side: f32, perk: Perk, palette: &Palette) {
    Token { sign: sign(perk), colour: colour_of(perk, palette) }.draw(canvas, at, side, palette);
}

pub(crate) fn perk_icon(perk: Perk, palette: &Palette, size: UVec2) -> Picture {
    let tile = Rect::from_center_size(Vec2::ZERO, Vec2::ONE);
    Picture::of(tile, size, |canvas| draw_token(canvas, Vec2::ZERO, 0.96, perk, palette))
}
