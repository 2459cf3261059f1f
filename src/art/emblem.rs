//! Pictures for menus and the icon, drawn with the game's own snake and items.

use bevy::prelude::*;

use super::{
    Canvas, Picture, dots,
    figure::Figure,
    head::{Face, draw_head},
    portals::draw_portal,
    spine::Spine,
};
use crate::{
    rules::{Cell, Direction, Portal},
    theme::{Palette, SeatLook, Style, Theme},
};

/// A square icon of this many pixels a side.
pub(crate) fn icon(side: u32) -> Picture {
    let palette = Theme::Copper.palette();
    let tile = Rect::new(-0.5, -0.5, 3.5, 3.5);
    Picture::of(tile, UVec2::splat(side), |canvas| {
        canvas.rounded_rect(tile.inflate(-0.08), 0.85, *palette.board);
        draw_posed(canvas, palette, 0, Cell::new(2, 0), "RRULLURR");
    })
}

/// The front of a snake as it looks in a match, on a piece of floor.
pub(crate) fn skin(look: SeatLook, palette: &Palette, size: UVec2) -> Picture {
    let palette = &palette.clone().seated(vec![look]);
    // Its tail is out of the picture, so that the pattern shows at its full width.
    let (tail, moves) = (Cell::new(0, -12), "R".repeat(12));
    let cells = size.as_vec2() / size.y.max(1) as f32 * 1.1;
    let plate = Rect::from_center_size(Vec2::new(1.15 - cells.x / 2.0, 0.5), cells);
    Picture::of(plate, size, |canvas| {
        canvas.rect(plate.inflate(1.0), *palette.board);
        match palette.style {
            Style::Smooth => draw_posed(canvas, palette, 0, tail, &moves),
            Style::Pixels => {
                dots::draw_posed(canvas, palette, tail, &Direction::of_letters(&moves))
            }
        }
    })
}

pub(super) fn draw_posed(
    canvas: &mut Canvas,
    palette: &Palette,
    seat: usize,
    tail: Cell,
    moves: &str,
) {
    let figure = Figure {
        spine: Spine::along(tail, &Direction::of_letters(moves)),
        seat,
        palette,
        bulges: Vec::new(),
    };
    figure.draw_body(canvas, true);
    draw_head(canvas, &figure, &Face { tongue: 0.9, ..default() }, true);
}

/// Three stars, of which so many are earned and the rest are hollow, on a ground of their own.
pub(crate) fn stars(earned: usize, palette: &Palette, size: UVec2) -> Picture {
    let plate = Rect::new(-0.3, -0.1, 3.3, 1.1);
    Picture::of(plate, size, |canvas| {
        canvas.rounded_rect(plate, 0.3, *palette.background);
        for star in 0..3 {
            let (at, radii) = (Vec2::new(star as f32 + 0.5, 0.55), Vec2::new(0.5, 0.23));
            canvas.star(at, Vec2::NEG_Y, 5, radii, *palette.bonus);
            if star >= earned {
                canvas.star(at, Vec2::NEG_Y, 5, radii * 0.74, *palette.background);
            }
        }
    })
}

/// A white triangle that points right, to be tinted.
pub(crate) fn play_icon(size: UVec2) -> Picture {
    let corners = [Vec2::new(0.1, 0.05), Vec2::new(0.9, 0.5), Vec2::new(0.1, 0.95)];
    Picture::of(Rect::new(0.0, 0.0, 1.0, 1.0), size, |canvas| {
        canvas.fan(Vec2::new(0.37, 0.5), &corners, Color::WHITE)
    })
}

pub(crate) fn portal_icon(palette: &Palette, size: UVec2) -> Picture {
    let portal = Portal::new(Cell::new(0, 0), None, 0);
    Picture::of(Rect::new(-0.1, -0.1, 1.1, 1.1), size, |canvas| {
        draw_portal(canvas, portal, palette)
    })
}
