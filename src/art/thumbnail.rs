//! A still picture of a whole board, with what lies around it.

use bevy::prelude::*;

use super::{FRAME, Picture, Scene, board, bounds, draw_game, scenery};
use crate::{
    rules::{GameView, Setup, Simulation},
    theme::Palette,
};

/// A game as it stands, in the middle of a picture of this size.
fn picture_of(game: GameView, palette: &Palette, size: UVec2) -> Picture {
    let board = bounds(game.rules().size);
    let pixel = (board.size() / size.as_vec2()).max_element();
    let view = board.inflate((FRAME * 2.0).max(5.0 * pixel));
    Picture::of(view, size, |canvas| {
        board::draw_ground(canvas, view.inflate(pixel * size.max_element() as f32), palette);
        let whole = size.as_vec2() * (view.size() / size.as_vec2()).max_element() * 1.25;
        let whole = Rect::from_center_size(view.center(), whole);
        scenery::draw_surroundings(canvas, whole, board, palette);
        draw_game(canvas, &Scene::new(game, palette, &default()));
    })
}

/// The ready board of a game, or nothing if it cannot be played.
pub(crate) fn thumbnail(setup: Setup, palette: &Palette, size: UVec2) -> Picture {
    match Simulation::new(setup) {
        Ok(game) => picture_of(game.view(), palette, size),
        Err(_) => Picture::of(Rect::new(0.0, 0.0, 1.0, 1.0), size, |_| {}),
    }
}
