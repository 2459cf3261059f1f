//! What the tests of drawing share.

use bevy::prelude::*;

use super::{Canvas, Scene, drawers};
use crate::{
    levels::{Format, LevelFile},
    rules::{Direction, Simulation},
    theme::Palette,
};

/// A game on the level that this file holds.
pub(super) fn on_level(text: &str) -> Simulation {
    Simulation::new(LevelFile::parse(text.as_bytes(), Format::Own).unwrap().setup(1)).unwrap()
}

/// The game after the first snake has made these moves, a letter a step.
pub(super) fn after(mut game: Simulation, moves: &str) -> Simulation {
    for heading in Direction::of_letters(moves) {
        game.steer(0, heading);
        game.step();
    }
    game
}

/// What the drawer of this name draws, at rest and with reduced motion.
pub(super) fn drawn_by(
    name: &str,
    game: &Simulation,
    palette: &Palette,
    pixels_per_cell: f32,
) -> Canvas {
    let mut canvas = Canvas::new(pixels_per_cell);
    let drawer = drawers().into_iter().find(|drawer| drawer.name == name).expect(name);
    (drawer.draw)(&mut canvas, &Scene::new(game.view(), palette, &default()));
    canvas
}
