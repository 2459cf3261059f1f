//! Who leads a party round, and when it ends.

use bevy::prelude::*;

use super::{Contest, Party, Round};
use crate::rules::{GameView, Outcome, Progress, RuleSet, SnakeView, StepSet};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.add(StepSet::Score, judge.pipe(announce));
}

struct Ruling {
    leaders: Vec<usize>,
    outcome: Option<Outcome>,
}

fn judge(game: GameView, round: Res<Round>) -> Option<Ruling> {
    let (party, progress) = (game.party()?, game.progress());
    let seats = 0..game.snakes().count();
    let mut in_play = seats.clone().filter(|&seat| !round.seats[seat].is_out());
    let is_time_up = party.contest.time_limit().is_some_and(|limit| progress.time >= limit);
    let time_up = is_time_up.then_some(Outcome::TimeUp);
    let ruling = |leaders, outcome| Some(Ruling { leaders, outcome });

    match (party.contest, in_play.next()) {
        (Contest::Feast, _) => {
            ruling(best_side(game, party, |side| side.iter().map(|it| it.score()).sum()), time_up)
        }
        (Contest::Coop { apples, .. }, _) if round.apples() >= apples => {
            ruling(seats.collect(), Some(Outcome::Won))
        }
        (Contest::Coop { .. }, None) => ruling(Vec::new(), Some(Outcome::Crashed)),
        (Contest::Coop { .. }, Some(_)) => ruling(Vec::new(), time_up),
        (Contest::Survival, Some(one)) if in_play.any(|other| !party.are_allies(one, other)) => {
            None
        }
        (Contest::Survival, Some(one)) => {
            let side = seats.filter(|&other| party.are_allies(one, other));
            ruling(side.collect(), Some(Outcome::Crashed))
        }
        // Of those who fall together at the last, the longest wins.
        (Contest::Survival, None) => {
            let is_last = |it: &&SnakeView| round.seats[it.seat()].died == Some(progress.steps);
            let longest = |side: &[SnakeView]| {
                side.iter().filter(is_last).map(|it| it.full_length() as u64).max().unwrap_or(0)
            };
            ruling(best_side(game, party, longest), Some(Outcome::Crashed))
        }
    }
}

/// The seats of the one side that is worth most. A tie gives none.
fn best_side(game: GameView, party: &Party, worth: impl Fn(&[SnakeView]) -> u64) -> Vec<usize> {
    let seats = 0..game.snakes().count();
    let side =
        |one| Vec::from_iter(game.snakes().filter(|other| party.are_allies(one, other.seat())));
    let worths = Vec::from_iter(seats.clone().map(|one| worth(&side(one))));
    let best = Vec::from_iter(seats.filter(|&it| Some(&worths[it]) == worths.iter().max()));
    let is_one_side = best.iter().all(|&seat| party.are_allies(best[0], seat));
    if is_one_side { best } else { Vec::new() }
}

fn announce(
    In(ruling): In<Option<Ruling>>,
    mut round: ResMut<Round>,
    mut progress: ResMut<Progress>,
) {
    let Some(Ruling { leaders, outcome }) = ruling else { return };
    if leaders != round.leaders || leaders.is_empty() {
        (round.leaders, round.decided) = (leaders, progress.steps);
    }
    progress.outcome = outcome;
}
