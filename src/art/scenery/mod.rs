//! Each world's textures and scenery, its map, and the journey home.

mod caverns;
mod dunes;
mod foundry;
mod garden;
mod glacier;
mod journey;
mod landscape;
mod map;
mod marsh;
mod on_board;
mod pen;
mod posed;
#[cfg(test)]
mod tests;
mod way;
mod world_art;
mod worlds;

pub(crate) use journey::Journey;
pub(crate) use landscape::{draw_surroundings, vignette};
pub(crate) use map::{MapStop, StopMark, WorldMap, star_icon};
pub(super) use on_board::{DRAWERS, texture_inks};
pub(crate) use way::Way;
pub(super) use world_art::WALL_HEIGHT;
