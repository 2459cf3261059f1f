//! A level being edited: its tools, its strokes, and undo.

mod brush;
mod history;
mod import;
mod shapes;
mod stroke;
mod symmetry;
#[cfg(test)]
mod tests;
mod tool;

pub(crate) use brush::{Brush, Variant};
pub(crate) use history::Draft;
pub(crate) use import::Import;
pub(crate) use stroke::{Gesture, Stroke};
pub(crate) use symmetry::Symmetry;
pub(crate) use tool::Tool;
