//! Pictures of what can be earned: medals, feats and looks.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Canvas, DOTS, Picture, centre, dots, emblem::draw_posed, foods};
use crate::{
    collection::Medal,
    rules::{Cell, Direction},
    theme::{Cosmetic, Outfit, Palette, Style},
};

const DISC: Rect = Rect { min: Vec2::NEG_ONE, max: Vec2::ONE };
/// The face and the stamp of each medal.
const METALS: [[Color; 2]; 3] = [
    [Color::srgb(0.80, 0.50, 0.27), Color::srgb(0.36, 0.19, 0.07)],
    [Color::srgb(0.85, 0.87, 0.91), Color::srgb(0.29, 0.33, 0.40)],
    [Color::srgb(1.00, 0.84, 0.28), Color::srgb(0.47, 0.31, 0.00)],
];
/// Its tail is out of the picture, so that the pattern shows at its full width.
const POSE: &str = "RRRRRRRRRURR";
const POSE_TAIL: Cell = Cell::new(1, -11);
const LOCKED_OPACITY: f32 = 0.4;

/// One, two or three bars tell them apart without colour. With none, it is the place for one.
pub(crate) fn medal(medal: Option<Medal>, palette: &Palette, size: UVec2) -> Picture {
    Picture::of(DISC, size, |canvas| {
        let Some(medal) = medal else { return draw_empty_place(canvas, palette) };
        let [face, stamp] = match (palette.style, medal) {
            (Style::Smooth, _) => METALS[medal as usize],
            (Style::Pixels, Medal::Gold) => [*palette.text, *palette.board],
            (Style::Pixels, _) => [*palette.board, *palette.text],
        };
        canvas.disc(Vec2::ZERO, 0.97, stamp);
        canvas.disc(Vec2::ZERO, 0.87, face);
        if palette.style == Style::Smooth || medal > Medal::Bronze {
            canvas.arc(Vec2::ZERO, 0.68, 1.0, 0.06, stamp.with_alpha(0.6));
        }
        for bar in 0..medal.rank() {
            let x = (bar as f32 - (medal.rank() - 1) as f32 / 2.0) * 0.32;
            canvas.line(vec2(x, -0.28), vec2(x, 0.28), 0.085, stamp);
        }
    })
}

fn draw_empty_place(canvas: &mut Canvas, palette: &Palette) {
    for dot in 0..10_u8 {
        canvas.disc(Vec2::from_angle(TAU * f32::from(dot) / 10.0) * 0.78, 0.1, *palette.wall);
    }
}

/// A rosette, or the place for one.
pub(crate) fn feat(is_earned: bool, palette: &Palette, size: UVec2) -> Picture {
    Picture::of(DISC, size, |canvas| {
        if !is_earned {
            return draw_empty_place(canvas, palette);
        }
        canvas.star(Vec2::ZERO, Vec2::NEG_Y, 12, vec2(0.99, 0.84), *palette.background);
        canvas.star(Vec2::ZERO, Vec2::NEG_Y, 12, vec2(0.9, 0.74), *palette.bonus);
        for end in [vec2(-0.34, 0.02), vec2(0.36, -0.27)] {
            canvas.line(vec2(-0.1, 0.28), end, 0.1, *palette.background);
        }
    })
}

/// A snake or a food on a piece of the board. `palette` is a theme's own.
pub(crate) fn look(look: Cosmetic, is_locked: bool, palette: &Palette, size: UVec2) -> Picture {
    let (palette, room) =
        (palette.dressed(Outfit::default().with(look)), size.max(UVec2::ONE).as_vec2());
    let rows = if matches!(look, Cosmetic::Snake(_)) { 2.15 } else { 1.25 };
    let grain = if palette.style == Style::Pixels { f32::from(DOTS) } else { 1.0 };
    let cells = Picture::view_size(room, ((room.y / rows / grain).floor() * grain).max(grain));
    let middle = match look {
        Cosmetic::Snake(_) => vec2(1.45 - cells.x / 2.0, 1.0),
        Cosmetic::Food(_) => centre(Cell::new(0, 0)),
    };
    let view = Rect::from_center_size(middle, cells);
    Picture::of(view, size, |canvas| {
        canvas.rect(view.inflate(1.0), *palette.board);
        let (cell, ink) = (Cell::new(0, 0), *palette.food);
        match (look, palette.style) {
            (Cosmetic::Snake(_), Style::Smooth) => draw_posed(canvas, &palette, 0, POSE_TAIL, POSE),
            (Cosmetic::Snake(_), Style::Pixels) => {
                dots::draw_posed(canvas, &palette, POSE_TAIL, &Direction::of_letters(POSE))
            }
            (Cosmetic::Food(_), Style::Smooth) => foods::draw(canvas, middle, 1.0, &palette),
            (Cosmetic::Food(_), Style::Pixels) => {
                dots::stamp(canvas, foods::sprite(&palette), cell, Direction::Right, ink);
            }
        }
        if is_locked {
            // Light adds up, so a dark veil must be thicker to dim as much.
            let veil = (1.0 - LOCKED_OPACITY).powf(if palette.is_dark() { 0.5 } else { 2.0 });
            canvas.rect(view.inflate(1.0), palette.board.with_alpha(veil));
        }
    })
}
