//! Seeded rounds between computer players, to measure them and the rules.

use std::time::Duration;

use super::{MatchError, MatchRules, RoundNumber};
use crate::{
    autopilot::{Player, Rival, Skill, play_out},
    replay::{GameKind, Replay},
    rules::{Setup, party::Team},
};

/// Any number of rounds, each of which can be played by itself.
#[derive(Debug, Clone)]
pub struct Series {
    rules: MatchRules,
    seats: Vec<Skill>,
    seed: u64,
}

/// How one round of a [`Series`] went.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct SeriesRound {
    /// The seats that won. A draw has none.
    pub winners: Vec<usize>,
    /// How long it would take in the window.
    pub time: Duration,
    /// Its moves.
    pub replay: Replay,
}

impl Series {
    /// Refuses what cannot be played.
    pub fn new(rules: MatchRules, seats: Vec<Skill>, seed: u64) -> Result<Self, MatchError> {
        let series = Self { rules, seats, seed };
        series.try_setup(0).map(|_| series)
    }

    /// The game of this round, counting from 0.
    pub fn setup(&self, round: usize) -> Setup {
        self.try_setup(round).expect("rounds differ only in what cannot fail")
    }

    fn try_setup(&self, played: usize) -> Result<Setup, MatchError> {
        let teams = vec![Team::default(); self.seats.len()];
        self.rules.round(&teams, RoundNumber { seed: self.seed, played, won: 0 })
    }

    /// Plays it to its end.
    pub fn play(&self, round: usize) -> SeriesRound {
        let setup = self.setup(round);
        let rival = |(seat, &skill)| Rival::for_seat(skill, &setup, seat);
        let mut rivals = Vec::from_iter(self.seats.iter().enumerate().map(rival));
        self.play_with(
            round,
            &mut Vec::from_iter(rivals.iter_mut().map(|it| it as &mut dyn Player)),
        )
    }

    /// The same with other players in the seats.
    pub fn play_with(&self, round: usize, players: &mut [&mut dyn Player]) -> SeriesRound {
        let replay = play_out(self.setup(round), players, Replay::MOST_MOVES);
        let mut replay = replay.expect("the setup has been checked");
        replay.header.kind = GameKind::Match;
        let time = self.rules.speed.step_time() * replay.summary().steps as u32;
        SeriesRound { winners: replay.summary().winners(), time, replay }
    }
}
