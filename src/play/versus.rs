//! A match: rounds between people and computer players, to a number of wins.

use bevy::prelude::*;

use super::{
    GamePlan, Lineup, Phase,
    earning::credit_round,
    game::{GameEnded, GameStarted, Recorded},
    plan::PlayingAgain,
};
use crate::{
    profile::{Change, Collection, GameRecord, Scores},
    replay::GameKind,
    rules::{Progress, Setup, Speed},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_with_countdown).add_observer(tally).add_observer(next_round);
}

#[derive(Component, Debug, Clone)]
pub(crate) struct Match {
    /// One for each seat.
    pub wins: Vec<u32>,
    pub wins_needed: u32,
    rounds_played: usize,
}

impl Match {
    pub fn champion(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= self.wins_needed)
    }
}

impl GamePlan {
    /// The first round of a match.
    pub(crate) fn versus(lineup: Lineup, wins_needed: u32, speed: Speed) -> Self {
        let contest = Match { wins: vec![0; lineup.len()], wins_needed, rounds_played: 0 };
        Self::round(lineup, contest, speed)
    }

    fn round(lineup: Lineup, contest: Match, speed: Speed) -> Self {
        let setup = Setup::for_round(lineup.len(), speed, contest.rounds_played, rand::random());
        Self::of(setup, GameKind::Match).with(lineup).with(contest).with(Recorded)
    }
}

/// Nobody's first key can start the others.
fn begin_with_countdown(
    started: On<GameStarted>,
    matches: Query<&Match>,
    mut next: ResMut<NextState<Phase>>,
) {
    if matches.contains(started.entity) {
        next.set(Phase::Countdown);
    }
}

fn tally(
    ended: On<GameEnded>,
    mut matches: Query<(&mut Match, &Lineup)>,
    mut collection: ResMut<Collection>,
    mut scores: ResMut<Scores>,
    progress: Res<Progress>,
) {
    let Some((mut contest, lineup)) =
        matches.get_mut(ended.entity).ok().filter(|_| progress.is_over())
    else {
        return;
    };
    contest.rounds_played += 1;
    let winner = ended.replay.summary().winner();
    if let Some(seat) = winner {
        contest.wins[seat] += 1;
    }
    credit_round(&mut collection, lineup, winner, contest.champion());
    let round = GameRecord::new(&ended.replay, &progress, &[]);
    scores.change(Change::Add(Box::new(round), ended.replay.clone(), None));
}

/// Or the first of a rematch.
fn next_round(mut again: On<PlayingAgain>, matches: Query<(&Lineup, &Match)>, setup: Res<Setup>) {
    if let Ok((lineup, contest)) = matches.get(again.entity) {
        let (lineup, speed) = (lineup.clone(), setup.rules.speed);
        again.plan = match contest.champion() {
            Some(_) => GamePlan::versus(lineup, contest.wins_needed, speed),
            None => GamePlan::round(lineup, contest.clone(), speed),
        };
    }
}
