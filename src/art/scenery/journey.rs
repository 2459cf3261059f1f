//! The ending: the crowned snake goes home through the six worlds, from right to left.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{
    landscape::Landscape,
    on_board::draw_wall_texture,
    posed::{PosedSnake, draw_boss, draw_crown},
};
use crate::{
    art::{Canvas, board::Walls, foods},
    rules::{Biome, Cell, Direction},
    theme::Palette,
};

/// One wave of the way, and how many there are to a world.
const WAVE: &str = "LLUULLLLDDLL";
const WAVES: usize = 3;
const WORLD_WIDTH: f32 = 24.0;
const LENGTH: usize = 12;
/// The rows that the way keeps to.
const LANE: [f32; 2] = [2.9, 6.0];
const GAP: RangeInclusive<i32> = 4..=6;
/// From a world's left, the rows and columns where its boss lies.
const BOSS_CELLS: [(i32, i32); 6] = [(0, 12), (0, 13), (1, 13), (1, 14), (1, 15), (2, 15)];

pub(crate) struct Journey {
    /// How many worlds are behind it.
    pub travelled: f32,
    /// In the order of [`Biome::ALL`].
    pub palettes: [Palette; 6],
}

impl Journey {
    /// The least that must be in view, in cells.
    pub const STAGE: Vec2 = vec2(15.0, 9.0);
    pub const WORLDS: f32 = Biome::ALL.len() as f32;

    pub fn biome_at(travelled: f32) -> Biome {
        Biome::ALL[Biome::ALL.len().saturating_sub(1 + travelled as usize)]
    }

    /// How far to the right of the start the stage's left side is, in cells.
    pub fn stage_left(&self) -> f32 {
        0.5 - self.eased() * WORLD_WIDTH - Self::STAGE.x / 2.0
    }

    /// It slows down through the last half of a world, and stops a quarter short of its end.
    fn eased(&self) -> f32 {
        self.travelled - (self.travelled - Self::WORLDS + 0.5).max(0.0).powi(2)
    }

    pub fn draw(&self, canvas: &mut Canvas, view: Rect) {
        let cells = way_home();
        let reach = (self.eased() * WAVES as f32 + 1.25) * WAVE.len() as f32;
        let is_home = self.travelled >= Self::WORLDS;
        let snake = PosedSnake { cells: &cells, reach, length: LENGTH, is_crowned: !is_home };
        for (biome, palette) in Biome::ALL.into_iter().zip(&self.palettes) {
            let left = (biome as u8 as f32 - Self::WORLDS) * WORLD_WIDTH;
            let from = if biome == Biome::Garden { view.min.x } else { left };
            let to = if biome == Biome::Caverns { view.max.x } else { left + WORLD_WIDTH };
            let band =
                Rect { min: view.min.with_x(from), max: view.max.with_x(to) }.intersect(view);
            if !band.is_empty() {
                draw_world(canvas, biome, palette, band, left);
                // Each world has colours of its own for the snake.
                canvas.clipped(band, |canvas| snake.draw(canvas, palette));
            }
        }
        let (garden, end) = (&self.palettes[0], (0.25 - Self::WORLDS) * WORLD_WIDTH);
        canvas.clipped(view, |canvas| {
            foods::draw(canvas, vec2(end - 3.3, 3.5), 1.1, garden);
            if is_home {
                draw_crown(canvas, vec2(end + 6.8, 5.6), garden);
            }
        });
    }
}

fn way_home() -> Vec<Cell> {
    let moves = WAVE.repeat(WAVES * Biome::ALL.len() + 1);
    let mut cells = vec![Cell::new(5, 8)];
    Direction::of_letters(&moves)
        .into_iter()
        .for_each(|way| cells.push(cells[cells.len() - 1].toward(way)));
    cells
}

fn draw_world(canvas: &mut Canvas, biome: Biome, palette: &Palette, view: Rect, left: f32) {
    let inks = palette.scenery_for(biome);
    let land = Landscape { origin: Vec2::Y * 1.1, density: 0.75, ..Landscape::new(&inks, view) };
    let boss_area = Rect::new(left + 12.0, 0.0, left + 16.0, 3.0);
    let is_whole = |prop: Rect| {
        (biome == Biome::Garden || prop.min.x > left)
            && (biome == Biome::Caverns || prop.max.x < left + WORLD_WIDTH - 1.0)
    };
    land.draw_floor(canvas, palette);
    land.draw_patches(canvas);
    land.draw_props(canvas, |prop| {
        (prop.max.y < LANE[0] || prop.min.y > LANE[1])
            && prop.intersect(boss_area).is_empty()
            && is_whole(prop)
    });
    let cells = BOSS_CELLS.map(|(row, column)| Cell::new(row, column + left as i32));
    // Each world but the first that it goes through is entered by a gap in a wall.
    let rows =
        (view.min.y.floor() as i32 - 1..=view.max.y as i32 + 1).filter(|row| !GAP.contains(row));
    let column = (left + WORLD_WIDTH) as i32 - 1;
    let wall = Walls::new(
        rows.map(|row| Cell::new(row, column)).filter(|_| biome != Biome::Caverns).collect(),
    );
    canvas.clipped(view, |canvas| {
        wall.draw(canvas, palette);
        draw_wall_texture(canvas, &wall, palette);
        draw_boss(canvas, biome, &cells, true, palette);
    });
}
