//! Pictures of pieces, for the panel and for Help.

use bevy::prelude::*;

use super::{next_food, square};
use crate::{
    art::{Canvas, Layer, Picture, Scene, drawers},
    rules::{BoardSize, Cell, GameView, Level, Piece, PlacedPiece, Rules, level_world},
    theme::Palette,
};

/// One piece on a tile of floor, as the game draws it.
pub(crate) fn icon(piece: Piece, palette: &Palette, size: UVec2) -> Picture {
    let pieces = vec![PlacedPiece { cell: Cell::new(0, 0), piece }];
    let rules = Rules { size: BoardSize::new(1, 1), ..default() };
    let world = level_world(rules, &Level { pieces, ..default() });
    on_tile(palette, size, |canvas| {
        let animation = default();
        let scene = Scene::new(GameView::new(&world), palette, &animation);
        for drawer in drawers().into_iter().filter(|drawer| drawer.layer > Layer::Walls) {
            (drawer.draw)(canvas, &scene);
        }
    })
}

pub(crate) fn next_food_icon(palette: &Palette, size: UVec2) -> Picture {
    on_tile(palette, size, |canvas| next_food::draw_ring(canvas, Cell::new(0, 0), palette))
}

fn on_tile(palette: &Palette, size: UVec2, draw: impl FnOnce(&mut Canvas)) -> Picture {
    let tile = square(Vec2::splat(0.5), 1.25);
    Picture::of(tile, size, |canvas| {
        canvas.rounded_rect(tile, 0.2, *palette.board);
        draw(canvas);
    })
}
