//! Playing a replay again, to see that it is true.

use std::ops::ControlFlow;

use super::{Replay, ReplayError, Summary, record_moves};
use crate::rules::{NewGame, SetupError, Simulation};

/// Progress is reported, and a check can be cancelled, this often.
const STEPS_BETWEEN_REPORTS: u64 = 8192;

impl Replay {
    /// Plays the game again, and fails unless it ends as the recording says. After that, a seek in
    /// it is quick.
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
            self.checkpoints.offer(step, game.world());
            if !self.advance(&mut game) {
                break;
            }
        }
        self.compare(&game)
    }

    /// The game after its last recorded step, still recording, if it is true.
    pub(crate) fn play_through(&self) -> Result<Simulation, ReplayError> {
        let game = self.game_after(u64::MAX)?;
        self.compare(&game).map(|()| game)
    }

    /// The game after so many of its steps, still recording.
    pub(crate) fn game_after(&self, steps: u64) -> Result<Simulation, SetupError> {
        let mut game: Simulation =
            NewGame::new(self.setup().clone())?.with_rules(record_moves).into();
        while game.view().progress().steps < steps && self.advance(&mut game) {}
        Ok(game)
    }

    fn compare(&self, game: &Simulation) -> Result<(), ReplayError> {
        let (recorded, found) = (self.summary(), Summary::of(game.view()));
        if found != *recorded {
            let (recorded, found) = (recorded.to_string(), found.to_string());
            return Err(ReplayError::Diverged { recorded, found });
        }
        Ok(())
    }
}
