//! Each world's textures and scenery.

mod caverns;
mod dunes;
mod foundry;
mod garden;
mod glacier;
mod landscape;
mod marsh;
mod on_board;
mod pen;
#[cfg(test)]
mod tests;
mod world_art;
mod worlds;

pub(crate) use landscape::{draw_backing, draw_surroundings, vignette};
pub(super) use on_board::{DRAWERS, texture_inks};
pub(super) use world_art::WALL_HEIGHT;
