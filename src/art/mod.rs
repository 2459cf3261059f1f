//! The game as coloured triangles, for the window's meshes and for pictures made without a GPU.
//!
//! One unit is one cell, x counts columns and y counts rows. Nothing here changes a game.

mod animation;
mod board;
mod canvas;
mod coil;
mod crossings;
mod demo_picture;
mod demo_script;
mod dot_gaps;
mod dot_patterns;
mod dots;
mod drawer;
mod drawers;
mod edge;
pub(crate) mod editor_preview;
mod effects;
mod emblem;
mod enemies;
mod figure;
mod foods;
mod geometry;
mod head;
mod items;
mod jumps;
mod lettering;
#[cfg(test)]
mod look_tests;
mod numerals;
pub(crate) mod party;
mod patterns;
pub(crate) mod pieces;
mod portals;
mod prizes;
mod puzzle_guides;
mod raster;
#[cfg(test)]
mod readability_tests;
pub(crate) mod rush;
pub(crate) mod scenery;
mod signs;
mod snakes;
mod spine;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod thumbnail;
mod token;
mod twists;

pub(crate) use animation::AnimationState;
use animation::BITE;
pub(crate) use board::draw_ground;
pub(crate) use canvas::Canvas;
pub(crate) use demo_picture::demo_picture;
pub(crate) use demo_script::DemoScript;
pub(crate) use dots::DOTS;
use drawer::LEAST_VISIBLE;
pub(crate) use drawer::{Drawer, Layer, Redraw, Scene};
pub(crate) use drawers::{draw_game, draw_ghost, drawers};
pub(crate) use edge::FRAME;
pub(crate) use editor_preview::EditorPreview;
pub(crate) use emblem::{icon, play_icon, portal_icon, skin, stars};
pub(crate) use geometry::{bounds, centre, vector};
pub(crate) use lettering::Lettering;
pub(crate) use prizes::{feat, look, medal};
pub(crate) use puzzle_guides::{draw_bump, draw_hinted_move, puzzle_mark};
pub(crate) use raster::Picture;
pub(crate) use thumbnail::thumbnail;
pub(crate) use twists::{twist_demo, twist_icon};
