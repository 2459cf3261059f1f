//! A level on the drawing board, which need not be playable.

use bevy::prelude::*;

use super::{
    Canvas, Picture,
    board::draw_terrain,
    centre,
    head::{Face, draw_head},
    portals::draw_portal,
    snake::Figure,
    spine::{Link, Spine},
};
use crate::{
    rules::{Cell, Level, Rules},
    theme::Palette,
};

/// What the editor shows.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Plan {
    pub rules: Rules,
    pub level: Level,
    /// Where painting would go.
    pub cursors: Vec<Cell>,
    pub problem: Option<Cell>,
}

impl Plan {
    pub fn draw_board(&self, canvas: &mut Canvas, palette: &Palette) {
        draw_terrain(canvas, &self.rules, &self.level.walls, palette);
    }

    pub fn draw_pieces(&self, canvas: &mut Canvas, palette: &Palette) {
        self.level.portals.iter().for_each(|&portal| draw_portal(canvas, portal, palette));
        for (number, start) in self.level.starts.iter().enumerate() {
            let spine = Spine {
                links: vec![Link { cell: start.cell, entered: start.heading }],
                head: 0.0,
                tail: 0.0,
            };
            let figure =
                Figure { spine, seat: number % palette.snakes.len(), palette, bulges: Vec::new() };
            draw_head(canvas, &figure, &Face { tongue: 1.0, ..default() }, false);
        }
        if let Some(cell) = self.problem {
            canvas.arc(centre(cell), 0.75, 1.0, 0.14, *palette.food);
        }
        for &cell in &self.cursors {
            let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
                .map(|it| centre(cell) + Vec2::from(it));
            for side in 0..4 {
                canvas.line(
                    corners[side],
                    corners[(side + 1) % 4],
                    canvas.pixel.max(0.045),
                    *palette.accent,
                );
            }
        }
    }
}

/// Three stars, of which so many are earned and the rest are hollow.
pub(crate) fn stars(earned: usize, ink: Color, ground: Color, size: UVec2) -> Picture {
    Picture::of(Rect::new(0.0, 0.0, 3.0, 1.0), size, |canvas| {
        for star in 0..3 {
            let (at, radii) = (Vec2::new(star as f32 + 0.5, 0.55), Vec2::new(0.5, 0.23));
            canvas.star(at, Vec2::NEG_Y, 5, radii, ink);
            if star >= earned {
                canvas.star(at, Vec2::NEG_Y, 5, radii * 0.74, ground);
            }
        }
    })
}
