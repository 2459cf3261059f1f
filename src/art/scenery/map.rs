//! A world's map. The stops themselves are buttons, which lie over it.

use bevy::prelude::*;

use super::{
    landscape::Landscape,
    posed::{PosedSnake, draw_boss},
    way::Way,
};
use crate::{
    art::{Canvas, Picture, centre},
    rules::{Biome, Cell},
    theme::{Palette, Style},
};

/// From a boss's stop, the rows and columns that it coils through. It faces the way in.
const COIL: [(i32, i32); 7] = [(1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
/// So that the stop does not hide its face.
const COIL_SCALE: f32 = 1.2;
const DOTS_A_CELL: u8 = 2;

/// What is drawn under a stop.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum StopMark {
    Locked,
    Open,
    Stars(usize),
}

pub(crate) struct MapStop {
    pub mark: StopMark,
    /// In cells.
    pub radius: f32,
    pub is_chosen: bool,
}

pub(crate) struct WorldMap<'a> {
    pub biome: Biome,
    pub way: &'a Way,
    /// The world's.
    pub palette: &'a Palette,
    /// The theme's, which the stops have too.
    pub interface: &'a Palette,
    pub view: Rect,
    pub stops: Vec<MapStop>,
    /// The place on the way of the snake's head.
    pub reach: f32,
}

impl WorldMap<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let inks = self.palette.scenery_for(self.biome);
        let land = Landscape {
            origin: vec2(0.6, 0.35),
            density: 0.85,
            ..Landscape::new(&inks, self.view)
        };
        land.draw_floor(canvas, self.palette);
        land.draw_patches(canvas);
        land.draw_props(canvas, |prop| self.is_free(prop));
        canvas.clipped(self.view, |canvas| {
            for pair in self.way.cells.windows(2).skip(self.reach as usize) {
                for part in (0..DOTS_A_CELL).map(|dot| f32::from(dot) / f32::from(DOTS_A_CELL)) {
                    canvas.disc(centre(pair[0]).lerp(centre(pair[1]), part), 0.1, *inks.way);
                }
            }
            self.draw_boss(canvas);
            let (cells, is_crowned) =
                (&self.way.cells, self.biome == Biome::Caverns && self.is_boss_beaten());
            let snake = PosedSnake { cells, reach: self.reach, length: cells.len(), is_crowned };
            snake.draw(canvas, self.palette);
            for (index, stop) in self.stops.iter().enumerate() {
                self.draw_stop(canvas, self.way.stop(index), stop);
            }
        });
    }

    fn is_boss_beaten(&self) -> bool {
        matches!(self.stops.last(), Some(MapStop { mark: StopMark::Stars(_), .. }))
    }

    /// Of the way, of the stops with their stars, and of the boss.
    fn is_free(&self, prop: Rect) -> bool {
        let is_clear = |at: Vec2, reach: f32| !prop.inflate(reach).contains(at);
        self.way.cells.iter().all(|&cell| is_clear(centre(cell), 0.2))
            && (0..self.stops.len()).all(|it| is_clear(self.way.stop(it) + Vec2::Y * 0.25, 0.65))
            && is_clear(centre(self.way.boss()), 1.3 * COIL_SCALE)
    }

    fn draw_boss(&self, canvas: &mut Canvas) {
        let stop = self.way.boss();
        let cells = COIL.map(|(row, column)| match self.way.is_upright() {
            true => Cell::new(stop.row + column, stop.column + row),
            false => Cell::new(stop.row + row, stop.column + column),
        });
        // Dots keep their size.
        let scale = if self.palette.style == Style::Smooth { COIL_SCALE } else { 1.0 };
        canvas.scaled(centre(stop), scale, |canvas| {
            draw_boss(canvas, self.biome, &cells, self.is_boss_beaten(), self.palette);
        });
    }

    fn draw_stop(
        &self,
        canvas: &mut Canvas,
        at: Vec2,
        &MapStop { mark, radius, is_chosen }: &MapStop,
    ) {
        let (ground, under) = (*self.interface.background, at + Vec2::Y * (radius + 0.3));
        let (rim, width) = match mark {
            _ if is_chosen => (self.interface.text, 0.11),
            StopMark::Open => (self.interface.accent, 0.07),
            StopMark::Locked | StopMark::Stars(_) => (self.interface.wall, 0.04),
        };
        // Like the button on it, it is square in the pixel style.
        for (reach, ink) in [(radius + width + 0.06, ground), (radius + width, *rim)] {
            match self.interface.style {
                Style::Smooth => canvas.disc(at, reach, ink),
                Style::Pixels => {
                    canvas.rect(Rect::from_center_half_size(at, Vec2::splat(reach)), ink)
                }
            }
        }
        match mark {
            StopMark::Open => {}
            StopMark::Locked => draw_padlock(canvas, under - Vec2::Y * 0.18, self.interface),
            StopMark::Stars(earned) => {
                canvas.line(under - Vec2::X * 0.46, under + Vec2::X * 0.46, 0.26, ground);
                for star in 0..3 {
                    let at = under + vec2((star as f32 - 1.0) * 0.42, 0.015);
                    match star < earned {
                        true => {
                            canvas.star(at, Vec2::NEG_Y, 5, vec2(0.21, 0.1), *self.interface.bonus)
                        }
                        false => canvas.disc(at, 0.06, *self.interface.wall),
                    }
                }
            }
        }
    }
}

fn draw_padlock(canvas: &mut Canvas, at: Vec2, palette: &Palette) {
    let ink = *palette.faint_text;
    canvas.disc(at, 0.27, *palette.background);
    canvas.arc(at - Vec2::Y * 0.06, 0.085, 1.0, 0.05, ink);
    canvas.rounded_rect(Rect::from_center_size(at + Vec2::Y * 0.055, vec2(0.28, 0.2)), 0.04, ink);
}

pub(crate) fn star_icon(palette: &Palette, size: UVec2) -> Picture {
    Picture::of(Rect::new(-1.0, -1.0, 1.0, 1.0), size, |canvas| {
        canvas.star(Vec2::Y * 0.08, Vec2::NEG_Y, 5, vec2(1.0, 0.46), *palette.bonus)
    })
}
