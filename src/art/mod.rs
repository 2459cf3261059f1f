//! The game as coloured triangles, for the window's meshes and for pictures made without a GPU.
//!
//! One unit is one cell, x counts columns and y counts rows. Nothing here changes a game.

mod animation;
mod board;
mod canvas;
mod dots;
mod drawer;
mod drawers;
mod editor_preview;
mod effects;
mod emblem;
mod figure;
mod geometry;
mod head;
mod items;
mod lettering;
mod portals;
mod raster;
mod snakes;
mod spine;
#[cfg(test)]
mod tests;
mod twists;

pub(crate) use animation::{AnimationState, BITE, RecentMeal};
pub(crate) use board::{FRAME, draw_ground};
pub(crate) use canvas::Canvas;
pub(crate) use dots::DOTS;
pub(crate) use drawer::{Drawer, Layer, Redraw, Scene};
pub(crate) use drawers::{draw_game, draw_ghost, drawers, thumbnail};
pub(crate) use editor_preview::EditorPreview;
pub(crate) use emblem::{Sample, banner, icon, sample, skin, stars};
pub(crate) use geometry::{bounds, centre};
pub(crate) use lettering::Lettering;
pub(crate) use raster::Picture;
pub(crate) use twists::twist_icon;

use geometry::vector;
