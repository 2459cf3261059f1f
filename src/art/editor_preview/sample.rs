//! One tile, as the game's own drawers draw it.

use bevy::prelude::*;

use super::EditorPreview;
use crate::{
    art::{DOTS, Layer, Picture, Scene, centre, drawers},
    rules::{BoardSize, Cell, GameView, Level, Piece, Rules},
    theme::{Palette, Style},
};

/// How much of a framed picture its cell takes,
const SHARE: f32 = 0.9;
/// and how much for what has spikes, legs or horns beyond it.
const WIDE_SHARE: f32 = 0.72;

/// A small level, of which only the middle cell is shown.
#[derive(Clone, PartialEq)]
pub(crate) struct Sample {
    pub level: Level,
    /// For a start.
    pub seat: usize,
}

impl Sample {
    pub const CELL: Cell = Cell::new(2, 2);
    const SIZE: BoardSize = BoardSize::new(5, 5);

    /// On the floor, with a little room around it.
    pub fn framed(&self, palette: &Palette, size: UVec2) -> Picture {
        let is_wide = |piece| matches!(piece, Piece::Guarded(_) | Piece::Patrol(_) | Piece::Enemy);
        let is_wide = self.level.has_any(is_wide);
        let share = if is_wide && palette.style == Style::Smooth { WIDE_SHARE } else { SHARE };
        let cell = (size.min_element() as f32 * share).floor().max(1.0);
        let dots = f32::from(DOTS);
        let has_dots = palette.style == Style::Pixels && cell >= dots;
        self.picture(palette, size, if has_dots { cell - cell % dots } else { cell }, true)
    }

    /// Just its cell, on a clear ground.
    pub fn bare(&self, palette: &Palette, size: UVec2) -> Picture {
        self.picture(palette, size, size.min_element().max(1) as f32, false)
    }

    fn picture(
        &self,
        palette: &Palette,
        size: UVec2,
        cell_pixels: f32,
        has_floor: bool,
    ) -> Picture {
        let rules = Rules { size: Self::SIZE, length: 2, ..default() };
        let preview =
            EditorPreview { rules, level: self.level.clone(), first_seat: self.seat, ..default() };
        let (world, still) = (preview.world(), default());
        let scene = Scene::new(GameView::new(&world), palette, &still);
        let cells = Picture::view_size(size.as_vec2(), cell_pixels);
        let view = Rect::from_center_size(centre(Self::CELL), cells);
        Picture::of(view, size, |canvas| {
            if has_floor {
                canvas.rect(view.inflate(1.0), *palette.board);
            }
            let above_floor = drawers().into_iter().filter(|drawer| drawer.layer > Layer::Floor);
            above_floor.for_each(|drawer| (drawer.draw)(canvas, &scene));
        })
    }
}
