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
mod error;
mod format;
mod moves;
mod pasted;
mod recorder;
mod summary;

use std::ops::ControlFlow;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

pub use error::ReplayError;
pub use recorder::Recorder;
pub use summary::{SnakeSummary, Summary};

pub(crate) use moves::Moves;

use crate::rules::{Direction, GameView, Setup, Simulation};

/// Progress is reported, and a check can be cancelled, this often.
const STEPS_BETWEEN_REPORTS: u64 = 8192;

/// A recorded game. One that was read from a file may not be true until it has been checked.
#[derive(Debug, Clone, PartialEq)]
pub struct Replay {
    pub(crate) header: Header,
    pub(crate) moves: Moves,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Header {
    pub setup: Setup,
    pub result: Summary,
    #[serde(default)]
    pub occasion: Occasion,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub player: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Timestamp>,
    /// A newer release's keys, which are written back.
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

/// Why a game is played, which decides where its score goes and what "again" means.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Occasion {
    /// On a seed that the player chose, so it enters no table.
    #[default]
    Practice,
    /// On a new seed each time, for the table of its rules.
    Ranked,
    /// That day's game.
    Daily(Date),
    /// A round between snakes.
    Match,
    /// The autopilot plays, on a new seed each time.
    Show,
    /// A level of the campaign, which always has the same seed.
    Campaign,
    /// A test from the editor, on a new seed each time. Nothing of it is kept.
    Rehearsal,
}

impl Occasion {
    /// Whether a score goes on a table.
    pub fn is_ranked(self) -> bool {
        matches!(self, Self::Ranked | Self::Daily(_))
    }
}

impl Replay {
    /// The game so far, which these moves have led to.
    pub(crate) fn of(setup: Setup, game: GameView, moves: Moves) -> Self {
        let (result, occasion) = (Summary::of(game), Occasion::default());
        let (player, unknown) = Default::default();
        Self { header: Header { setup, result, occasion, player, date: None, unknown }, moves }
    }

    /// Rules, level and seed.
    pub fn setup(&self) -> &Setup {
        &self.header.setup
    }

    /// How the recording says that the game ended.
    pub fn summary(&self) -> &Summary {
        &self.header.result
    }

    /// Who played it, with no control characters. It may be empty.
    pub fn player(&self) -> &str {
        &self.header.player
    }

    /// The headings of the snake in this seat, one for each step.
    pub fn moves(&self, seat: usize) -> impl Iterator<Item = Direction> {
        (0..self.summary().steps).map_while(move |step| self.moves.get(step, seat))
    }

    /// Plays the game again, and fails unless it ends as the recording says.
    ///
    /// `progress` is given the number of steps done now and then, and can cancel.
    pub fn check(
        &self,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), ReplayError> {
        let mut game = Simulation::new(self.setup().clone())?;
        for step in 0..self.summary().steps {
            if step.is_multiple_of(STEPS_BETWEEN_REPORTS) && progress(step).is_break() {
                return Err(ReplayError::Cancelled);
            }
            if !self.advance(&mut game) {
                break;
            }
        }
        let (recorded, found) = (self.summary(), Summary::of(game.view()));
        if found != *recorded {
            let (recorded, found) = (recorded.to_string(), found.to_string());
            return Err(ReplayError::Diverged { recorded, found });
        }
        Ok(())
    }

    /// Takes the next recorded step in a run of this game, if there is one.
    pub(crate) fn advance(&self, game: &mut Simulation) -> bool {
        let progress = game.view().progress();
        let step = progress.steps;
        if progress.is_over() || step >= self.moves.steps() {
            return false;
        }
        for seat in 0..self.setup().snake_count() {
            game.steer(seat, self.moves.get(step, seat).unwrap_or_default());
        }
        game.step();
        true
    }
}
