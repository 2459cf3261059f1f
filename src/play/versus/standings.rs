//! How a match stands.

use std::cmp::Reverse;

use bevy::prelude::*;

use crate::{
    rules::{
        Setup,
        party::{Round, Tally, Team},
    },
    versus::{MatchError, MatchMode, MatchRules, RoundNumber},
};

#[derive(Component, Debug, Clone)]
pub(crate) struct Match {
    pub rules: MatchRules,
    /// These three have one for each seat. Allies win their rounds together.
    teams: Vec<Team>,
    pub wins: Vec<u32>,
    pub tallies: Vec<Tally>,
    /// Rounds that nobody won. In co-op they count toward losing the match.
    pub rounds_lost: u32,
    rounds_played: usize,
    seed: u64,
}

impl Match {
    pub fn new(rules: MatchRules, teams: Vec<Team>, seed: u64) -> Self {
        let (wins, tallies) = (vec![0; teams.len()], vec![default(); teams.len()]);
        Self { rules, teams, wins, tallies, rounds_lost: 0, rounds_played: 0, seed }
    }

    pub(super) fn rematch(&self, seed: u64) -> Self {
        Self::new(self.rules.clone(), self.teams.clone(), seed)
    }

    pub(super) fn next_round(&self) -> Result<Setup, MatchError> {
        let won = self.wins.first().copied().unwrap_or(0);
        let number = RoundNumber { seed: self.seed, played: self.rounds_played, won };
        self.rules.round(&self.teams, number)
    }

    pub(super) fn add(&mut self, round: &Round) {
        self.rounds_played += 1;
        self.rounds_lost += u32::from(round.leaders.is_empty());
        round.leaders.iter().for_each(|&seat| self.wins[seat] += 1);
        self.tallies.iter_mut().zip(round.seats).for_each(|(tally, seat)| *tally += seat.tally);
    }

    pub fn has_begun(&self) -> bool {
        self.rounds_played > 0
    }

    pub fn is_coop(&self) -> bool {
        self.rules.mode == MatchMode::Coop
    }

    pub fn team_of(&self, seat: usize) -> Option<Team> {
        self.rules.has_teams().then_some(self.teams[seat])
    }

    /// The seats of the side that has won the match.
    pub fn champions(&self) -> Vec<usize> {
        (0..self.wins.len()).filter(|&seat| self.wins[seat] >= self.rules.wins_needed).collect()
    }

    pub fn is_over(&self) -> bool {
        !self.champions().is_empty() || self.is_coop() && self.rounds_lost >= self.rules.wins_needed
    }

    /// The seats of each side, best first. Knockouts and then apples part those with equal wins.
    pub fn ranking(&self) -> Vec<Vec<usize>> {
        let seats = 0..self.wins.len();
        let of_team = |team| seats.clone().filter(|&seat| self.teams[seat] == team).collect();
        let mut sides: Vec<Vec<usize>> = match self.is_coop() {
            true => vec![seats.collect()],
            false if self.rules.has_teams() => Team::ALL.map(of_team).into(),
            false => seats.map(|seat| vec![seat]).collect(),
        };
        let merit = |seat: usize| {
            (self.wins[seat], self.tallies[seat].knockouts, self.tallies[seat].apples)
        };
        sides.sort_by_key(|side| Reverse(merit(side[0])));
        sides
    }
}
