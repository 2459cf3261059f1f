//! Each round of a match is a game. It is counted when it ends, and playing again begins the next.

use bevy::prelude::*;

use super::{Match, SlowMotion};
use crate::{
    play::{
        Contender, GamePlan, Lineup, Phase, Seeds,
        earning::credit_round,
        game::{GameEnded, GameStarted, Recorded},
        plan::PlayingAgain,
    },
    profile::{Change, Collection, GameRecord, Scores},
    replay::{GameKind, Roster},
    rules::{Progress, party::Round},
    versus::{Controller, Lobby, MatchError, MatchRules},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_with_countdown).add_observer(count_round).add_observer(next_round);
}

impl GamePlan {
    /// The first round of the match that a command line names. With no seed it takes any.
    #[doc(hidden)]
    pub fn versus(
        seats: &[Controller],
        rules: MatchRules,
        seed: Option<u64>,
    ) -> Result<Self, MatchError> {
        Self::first_round(&Lobby::of(seats, rules)?, "", seed.unwrap_or_else(rand::random))
    }

    /// `own_name` is the one in the settings.
    pub(crate) fn first_round(
        lobby: &Lobby,
        own_name: &str,
        seed: u64,
    ) -> Result<Self, MatchError> {
        let lineup = Lineup(lobby.taken().map(|(_, seat)| Contender::from(seat)).collect());
        Self::round(
            lineup,
            lobby.roster(own_name),
            Match::new(lobby.rules.clone(), lobby.teams(), seed),
        )
    }

    fn round(lineup: Lineup, roster: Roster, standings: Match) -> Result<Self, MatchError> {
        let plan = Self::of(standings.next_round()?, GameKind::Match);
        Ok(plan.with(lineup).with(roster).with(standings).with(Recorded))
    }
}

/// A round does not wait for a first key, which would start it before the others were ready.
fn begin_with_countdown(
    started: On<GameStarted>,
    mut commands: Commands,
    matches: Query<&Match>,
    mut next: ResMut<NextState<Phase>>,
) {
    if matches.contains(started.entity) {
        commands.entity(started.entity).insert(SlowMotion::Awaited);
        next.set(Phase::Countdown);
    }
}

fn count_round(
    ended: On<GameEnded>,
    mut matches: Query<(&mut Match, &Lineup)>,
    mut collection: ResMut<Collection>,
    mut scores: ResMut<Scores>,
    round: If<Res<Round>>,
    progress: Res<Progress>,
) {
    let Some((mut standings, lineup)) =
        matches.get_mut(ended.entity).ok().filter(|_| progress.is_over())
    else {
        return;
    };
    standings.add(&round);
    credit_round(&mut collection, lineup, &round.leaders, &standings);
    let record = GameRecord::new(&ended.replay, &progress, &[]);
    scores.change(Change::Add(Box::new(record), ended.replay.clone(), None));
}

/// After the last round comes the first of a rematch.
fn next_round(
    mut again: On<PlayingAgain>,
    matches: Query<(&Lineup, &Roster, &Match)>,
    mut seeds: ResMut<Seeds>,
) {
    if let Ok((lineup, roster, standings)) = matches.get(again.entity) {
        let standings =
            if standings.is_over() { standings.rematch(seeds.draw()) } else { standings.clone() };
        let plan = GamePlan::round(lineup.clone(), roster.clone(), standings);
        again.plan = plan.expect("rounds differ only in what cannot fail");
    }
}
