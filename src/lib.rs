//! Snake, on rules that are Bevy systems.
//!
//! - [`SnakeGame`] is the smallest way in: a board, a list of food, and moves.
//! - [`rules`] holds the entities and systems of a game, and [`rules::Simulation`] runs them
//!   without a clock.
//! - [`play`] runs them in real time from keys and pads, still without a window.
//! - [`replay`] records games, and [`profile`] keeps a player's files.
//! - [`levels`] reads level files.
//! - [`puzzles`] finds the shortest solution of a puzzle.
//! - [`autopilot`] has computer players, and a trait for your own.
//! - `window`, behind the default feature of that name, is the game itself.

// Much of what the lower layers offer has only the window for a caller.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod art;
pub mod autopilot;
mod code;
mod collection;
mod daily;
mod demo;
mod file_kind;
mod input;
pub mod levels;
mod locale;
#[doc(hidden)]
pub mod music;
pub mod play;
pub mod profile;
pub mod puzzles;
pub mod replay;
pub mod rules;
mod share;
mod snake_game;
mod sync;
mod text;
mod theme;
#[doc(hidden)]
pub mod versus;
#[cfg(feature = "window")]
pub mod window;

#[doc(hidden)]
pub use code::CodeError;
#[doc(hidden)]
pub use daily::DailyChallenge;
#[doc(hidden)]
pub use file_kind::FileKind;
#[doc(hidden)]
pub use locale::{Language, translate_template};
pub use rules::{Cell, Direction};
#[doc(hidden)]
pub use share::Shared;
pub use snake_game::{MoveOutcome, SnakeGame, SnakeGameError};
#[doc(hidden)]
pub use text::printable;
pub use theme::Theme;

/// The game's icon, this many pixels square (4,096 at most), as rows of sRGB and alpha bytes.
pub fn icon(side: u32) -> Vec<u8> {
    art::icon(side.min(4096)).to_rgba()
}
