//! How far the game has come, and whether it is over.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The counters of the game in hand.
///
/// The end of the game is kept here and not only in a Bevy state, because states change once a
/// frame and a frame may hold two steps.
#[derive(Resource, Debug, Clone, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// Steps taken, a fatal one included.
    pub steps: u64,
    /// Foods eaten by all snakes. Bonuses do not count.
    pub foods_eaten: u32,
    /// The sum of the steps' times, so it is the same on any machine.
    pub time: Duration,
    /// How long the next step takes.
    pub step_time: Duration,
    /// How the game ended, once it has.
    pub outcome: Option<Outcome>,
    /// The step on which a snake last died, or else 0.
    pub(super) last_death: u64,
    /// Those of the foods eaten that a level's rival took.
    pub(super) foods_lost: u32,
}

impl Progress {
    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// The foods eaten by snakes that have seats.
    pub(crate) fn own_foods(&self) -> u32 {
        self.foods_eaten - self.foods_lost
    }

    pub(super) fn count_step(&mut self) {
        self.steps += 1;
        self.time += self.step_time;
    }
}

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The snake died, or among several, all but one at most. See each one's
    /// [`Crash`](super::Crash).
    Crashed,
    /// The board is full, or the level's goal is reached.
    Won,
    /// A round between snakes reached its limit of steps, or a game of Rush its time.
    #[serde(rename = "time-up")]
    TimeUp,
    /// A level's rival reached the goal first.
    Lost,
}
