//! A round between snakes that is no party round has a time limit, and one winner or none.

use bevy::prelude::*;

use super::{GameView, Outcome, Progress, StepSet, rule_set::RuleModule};

pub(super) const MODULE: RuleModule = RuleModule::new(
    |setup| setup.snake_count() > 1 && setup.party.is_none(),
    |rules| rules.add(StepSet::Score, call_time),
);

/// Two minutes and a quarter at speed 6.
pub(crate) const ROUND_STEPS: u64 = 1000;

fn call_time(mut progress: ResMut<Progress>) {
    if progress.steps >= ROUND_STEPS && !progress.is_over() {
        progress.outcome = Some(Outcome::TimeUp);
    }
}

impl GameView<'_> {
    /// The seat of the last snake alive, or of the living one with most points once time is up
    /// or the board is full. `None` for a draw, and while the game goes on.
    ///
    /// A round of versus has ends of its own. If a team has won it, this is its first seat.
    pub fn winner(self) -> Option<usize> {
        self.winners().first().copied()
    }

    /// The seats of the side that has won.
    pub(crate) fn winners(self) -> Vec<usize> {
        let scores = self.snakes().map(|snake| snake.crash().is_none().then(|| snake.score()));
        match self.round() {
            _ if !self.progress().is_over() => Vec::new(),
            Some(round) => round.leaders.clone(),
            None => Vec::from_iter(leader(&Vec::from_iter(scores))),
        }
    }
}

/// The one seat with most points, given those of each living snake.
pub(crate) fn leader(scores: &[Option<u64>]) -> Option<usize> {
    let most = scores.iter().flatten().max();
    let mut leaders =
        (0..scores.len()).filter(|&seat| most.is_some() && scores[seat].as_ref() == most);
    leaders.next().filter(|_| leaders.next().is_none())
}
