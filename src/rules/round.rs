//! A round between snakes has a time limit, and one winner or none.

use bevy::prelude::*;

use super::{GameView, Outcome, Progress, StepSet, rule_set::RuleModule};

pub(super) const MODULE: RuleModule =
    RuleModule::new(|setup| setup.snake_count() > 1, |rules| rules.add(StepSet::Score, call_time));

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
    pub fn winner(self) -> Option<usize> {
        let scores = self.snakes().map(|snake| snake.crash().is_none().then(|| snake.score()));
        leader(&Vec::from_iter(scores)).filter(|_| self.progress().is_over())
    }
}

/// The one seat with most points, given those of each living snake.
pub(crate) fn leader(scores: &[Option<u64>]) -> Option<usize> {
    let most = scores.iter().flatten().max();
    let mut leaders =
        (0..scores.len()).filter(|&seat| most.is_some() && scores[seat].as_ref() == most);
    leaders.next().filter(|_| leaders.next().is_none())
}
