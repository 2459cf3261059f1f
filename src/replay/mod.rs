//! A game as its setup and its turns, which is all it takes to play it again.
//!
//! ```
//! use copperhead::{
//!     Direction,
//!     replay::{Recorder, Replay},
//!     rules::{Mode, Setup},
//! };
//!
//! let mut recorder = Recorder::new(Setup::new(Mode::Classic.rules(), 7))?;
//! while !recorder.view().progress().is_over() {
//!     recorder.step(&[Direction::Up]);
//! }
//! let file = recorder.finish().to_bytes();
//!
//! let replay = Replay::from_bytes(&file)?;
//! replay.check(|_| std::ops::ControlFlow::Continue(()))?;
//! assert_eq!(replay.summary().steps, 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod animation;
mod caption;
mod check;
mod checkpoints;
mod code;
mod error;
mod format;
mod game;
mod kind;
mod moves;
mod pasted;
mod recorder;
mod roster;
mod summary;

pub use error::ReplayError;
pub use game::Replay;
pub use recorder::Recorder;
pub use summary::{SnakeSummary, Summary};

pub(crate) use caption::GifCaption;
pub(crate) use checkpoints::Checkpoints;
pub(crate) use kind::GameKind;
pub(crate) use moves::Moves;
pub(crate) use recorder::{Recording, record_moves};
pub(crate) use roster::{Entrant, Roster};
