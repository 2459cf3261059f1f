//! The game as coloured triangles, for the window's meshes and for pictures made without a GPU.
//!
//! One unit is one cell, x counts columns and y counts rows. Nothing here changes a game.

mod board;
mod canvas;
mod dots;
mod effects;
mod emblem;
mod head;
mod items;
mod plan;
mod portals;
mod raster;
mod snake;
mod spine;
#[cfg(test)]
mod tests;
mod twists;

use bevy::prelude::*;

pub(crate) use board::{FRAME, draw_board, draw_ground};
pub(crate) use canvas::Canvas;
pub(crate) use dots::DOTS;
pub(crate) use emblem::{Sample, banner, icon, sample, skin};
pub(crate) use plan::{Plan, stars};
pub(crate) use raster::Picture;
pub(crate) use twists::twist_icon;

use crate::{
    rules::{Ate, BoardSize, Cell, Direction, GameView, Portal, Setup, Simulation},
    theme::{Palette, Style},
};

/// How far into a step the mouth reaches what it eats.
pub(crate) const BITE: f32 = 0.5;

const GHOST_OPACITY: f32 = 0.2;

/// The instant being drawn. Drawing runs up to a step behind the rules, so it never has to guess.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct Moment {
    /// How far the last step has been shown, from 0 to 1.
    pub glide: f32,
    /// Seconds of play, which blinks and crumbs go by.
    pub seconds: f32,
    /// Seconds since the game ended.
    pub since_end: Option<f32>,
    /// No shake, flashes or particles.
    pub calm: bool,
    /// A new best score gets the confetti of a win.
    pub celebrates: bool,
    pub meals: Vec<Morsel>,
}

impl Default for Moment {
    /// The game as it stands, with nothing in motion.
    fn default() -> Self {
        Self {
            glide: 1.0,
            seconds: 0.0,
            since_end: None,
            calm: true,
            celebrates: false,
            meals: Vec::new(),
        }
    }
}

impl Moment {
    /// The time shown, in steps.
    pub fn steps(&self, steps_taken: u64) -> f64 {
        steps_taken as f64 - 1.0 + f64::from(self.glide)
    }
}

/// A recent meal.
#[derive(Clone, PartialEq)]
pub(crate) struct Morsel {
    pub ate: Ate,
    /// The [`Moment::seconds`] at which the mouth reached it.
    pub bitten: Option<f32>,
}

/// Draws all that moves, over [`draw_board`].
pub(crate) fn draw_pieces(canvas: &mut Canvas, game: GameView, palette: &Palette, moment: &Moment) {
    match palette.style {
        Style::Pixels => dots::draw_pieces(canvas, game, palette, moment),
        Style::Smooth => {
            canvas.clipped(bounds(game.rules().size), |canvas| {
                items::draw_items(canvas, game, palette, moment);
                snake::draw_snakes(canvas, game, palette, moment, true);
            });
        }
    }
    for (_, portal) in game.pieces::<Portal>() {
        portals::draw_portal(canvas, portal, palette);
    }
    twists::draw_twins(canvas, game, palette);
    twists::draw_darkness(canvas, game, palette, moment);
    effects::draw_effects(canvas, game, palette, moment);
}

/// Another run's snakes, faintly. Once that run has ended, it stays where it is.
pub(crate) fn draw_ghost(canvas: &mut Canvas, game: GameView, palette: &Palette, glide: f32) {
    let moment = Moment { glide, ..default() };
    canvas.faded(GHOST_OPACITY, |canvas| match palette.style {
        Style::Pixels => dots::draw_snakes(canvas, game, palette, &moment),
        Style::Smooth => canvas.clipped(bounds(game.rules().size), |canvas| {
            snake::draw_snakes(canvas, game, palette, &moment, false);
        }),
    });
}

/// A dot on each cell that a snake means to enter.
pub(crate) fn draw_route(canvas: &mut Canvas, route: &[Cell], palette: &Palette) {
    let radius = canvas.pixel.max(0.11);
    route.iter().for_each(|&cell| canvas.disc(centre(cell), radius, *palette.faint_text));
}

/// A game as it stands, in the middle of a picture of this size.
pub(crate) fn picture_of(game: GameView, palette: &Palette, size: UVec2) -> Picture {
    let board = bounds(game.rules().size);
    let pixel = (board.size() / size.as_vec2()).max_element();
    let view = board.inflate((FRAME * 2.0).max(5.0 * pixel));
    Picture::of(view, size, |canvas| {
        draw_board(canvas, game, palette);
        draw_pieces(canvas, game, palette, &Moment::default());
    })
}

/// The ready board of a game, or nothing if it cannot be played.
pub(crate) fn thumbnail(setup: Setup, palette: &Palette, size: UVec2) -> Picture {
    match Simulation::new(setup) {
        Ok(game) => picture_of(game.view(), palette, size),
        Err(_) => Picture::of(Rect::new(0.0, 0.0, 1.0, 1.0), size, |_| {}),
    }
}

pub(crate) fn bounds(size: BoardSize) -> Rect {
    Rect::new(0.0, 0.0, size.width.into(), size.height.into())
}

pub(crate) fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.column as f32 + 0.5, cell.row as f32 + 0.5)
}

fn vector(direction: Direction) -> Vec2 {
    [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][direction as usize]
}
