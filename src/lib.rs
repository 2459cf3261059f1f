//! Snake, on rules that are Bevy systems.
//!
//! - [`SnakeGame`] is the smallest way in: a board, a list of food, and moves.
//! - [`rules`] holds the entities and systems of a game, and [`rules::Simulation`] runs them
//!   without a clock.
//! - [`play`] runs them in real time from keys and pads, still without a window.

pub mod play;
pub mod rules;
mod snake_game;
mod text;

pub use rules::{Cell, Direction};
pub use snake_game::{MoveOutcome, SnakeGame, SnakeGameError};
