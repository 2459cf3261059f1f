//! Snakes that are in no game: the player's on its travels, and the bosses.

use bevy::prelude::*;

use super::way::direction;
use crate::{
    art::{
        Canvas, centre, dots,
        enemies::draw_posed_boss,
        figure::Figure,
        head::{Face, draw_head},
        spine::Spine,
    },
    rules::{Biome, Boss, Cell, Direction},
    theme::{Palette, Style},
};

const GOLD: Color = Color::srgb(1.0, 0.8, 0.25);
const DARK_GOLD: Color = Color::srgb(0.4, 0.23, 0.03);

/// The player's.
pub(super) struct PosedSnake<'a> {
    /// It lies along these, from the first toward the last.
    pub cells: &'a [Cell],
    /// How many cells along them its head is.
    pub reach: f32,
    pub length: usize,
    pub is_crowned: bool,
}

impl PosedSnake<'_> {
    pub fn draw(&self, canvas: &mut Canvas, palette: &Palette) {
        let last = (self.reach.ceil() as usize).min(self.cells.len() - 1);
        let cells = &self.cells[last.saturating_sub(self.length)..=last];
        let moves = moves_along(cells);
        if moves.is_empty() {
            return;
        }
        let head = if palette.style == Style::Pixels {
            dots::draw_posed(canvas, palette, cells[0], &moves);
            centre(self.cells[last])
        } else {
            let mut spine = Spine::along(cells[0], &moves);
            spine.head = (last as f32 - self.reach).max(0.0);
            spine.tail = spine.tail.min(spine.head + self.length as f32 - 1.0);
            let figure = Figure { spine, seat: 0, palette, bulges: Vec::new() };
            figure.draw_body(canvas, true);
            draw_head(canvas, &figure, &Face { tongue: 0.8, ..default() }, true);
            figure.spine.pose_at(figure.spine.head).at
        };
        if self.is_crowned {
            draw_crown(canvas, head - Vec2::Y * 0.34, palette);
        }
    }
}

/// A world's boss, along these cells from its tail.
pub(super) fn draw_boss(
    canvas: &mut Canvas,
    biome: Biome,
    cells: &[Cell],
    is_beaten: bool,
    palette: &Palette,
) {
    let moves = moves_along(cells);
    if palette.style == Style::Pixels {
        return dots::draw_posed(canvas, palette, cells[0], &moves);
    }
    let spine = Spine::along(cells[0], &moves);
    draw_posed_boss(canvas, Boss::ALL[biome as usize], spine, is_beaten, palette);
}

fn moves_along(cells: &[Cell]) -> Vec<Direction> {
    cells.windows(2).map(|pair| direction(pair[0], pair[1])).collect()
}

pub(super) fn draw_crown(canvas: &mut Canvas, foot: Vec2, palette: &Palette) {
    let is_smooth = palette.style == Style::Smooth;
    let inks = if is_smooth { [DARK_GOLD, GOLD] } else { [*palette.board, *palette.text] };
    let outline = [
        (-0.28, 0.0),
        (-0.38, -0.44),
        (-0.16, -0.25),
        (0.0, -0.54),
        (0.16, -0.25),
        (0.38, -0.44),
        (0.28, 0.0),
    ];
    let middle = vec2(0.0, -0.17);
    for (ink, size) in inks.into_iter().zip([1.22, 1.0]) {
        let corners = outline.map(|it| foot + middle + (Vec2::from(it) - middle) * size);
        canvas.fan(foot + middle, &corners, ink);
    }
    canvas.disc(foot + middle + Vec2::Y * 0.03, 0.06, inks[0]);
}
