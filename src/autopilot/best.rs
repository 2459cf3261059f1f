//! The perfect player where it can win, the planner in Rush, and the general one elsewhere.

use super::{Generalist, Player, perfect::Perfect, planner::Planner};
use crate::rules::{Direction, GameView};

/// The best player there is for the game at hand. Alone on an open board, it always wins.
#[derive(Default)]
pub struct Autopilot {
    perfect: Perfect,
    planner: Planner,
    fallback: Generalist,
}

impl Autopilot {
    pub(super) fn on_one_loop() -> Self {
        Self { perfect: Perfect::on_one_loop(), ..Self::default() }
    }
}

impl Player for Autopilot {
    fn choose(&mut self, game: GameView, seat: usize) -> Direction {
        if game.rush().is_some() {
            return self.planner.choose(game, seat);
        }
        self.perfect.choose(game).unwrap_or_else(|| self.fallback.choose(game, seat))
    }

    fn has_given_up(&self) -> bool {
        self.fallback.has_given_up()
    }
}
