//! Making a replay without a clock.

use super::{Moves, Replay};
use crate::rules::{Direction, GameView, Setup, SetupError, Simulation};

/// A [`Simulation`] that remembers its turns.
pub struct Recorder {
    game: Simulation,
    setup: Setup,
    moves: Moves,
}

impl Recorder {
    /// Lays out a game, on a board whose sides are 128 at most.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        setup.check(1, Setup::LONGEST_SHOWN)?;
        let moves = Moves::new(setup.snake_count());
        Ok(Self { game: Simulation::new(setup.clone())?, setup, moves })
    }

    /// Takes one step, unless the game is over. A seat with no heading here goes straight on.
    pub fn step(&mut self, headings: &[Direction]) {
        if self.view().progress().is_over() {
            return;
        }
        for seat in 0..self.setup.snake_count() {
            let straight = || self.view().snakes().nth(seat).map(|snake| snake.heading());
            let heading = headings.get(seat).copied().or_else(straight).unwrap_or_default();
            self.game.steer(seat, heading);
            self.moves.push(heading);
        }
        self.game.step();
    }

    /// The game as it stands.
    pub fn view(&self) -> GameView<'_> {
        self.game.view()
    }

    /// The game so far.
    pub fn finish(self) -> Replay {
        Replay::of(self.setup, self.game.view(), self.moves)
    }
}
