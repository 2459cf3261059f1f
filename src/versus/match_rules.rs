//! What is chosen for a match, and the game that each round is.

use std::{fmt, str::FromStr};

use super::Arena;
use crate::{
    locale::{Phrase, phrase},
    rules::{
        MOST_SNAKES, ParseError, Rules, Scoring, Setup, SetupError, Speed, Twists,
        party::{Contest, Party, Team},
    },
};

const LENGTH: u32 = 5;
/// In co-op each snake must eat this many apples, and so many more for each round won.
const APPLES: u32 = 16;
const MORE_APPLES: u32 = 4;
const MOST_APPLES: u32 = 32;

/// How the rounds of a match are played.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct MatchRules {
    /// What a round is played for.
    pub mode: MatchMode,
    /// Where.
    pub arena: Arena,
    /// On top of a level's own.
    pub twists: Twists,
    /// Whether shields, ghosts and scissors appear.
    pub pickups: bool,
    /// The pace, which never changes.
    pub speed: Speed,
    /// Whether there are two teams. Co-op has none.
    pub(crate) teams: bool,
    pub(crate) wins_needed: u32,
}

impl Default for MatchRules {
    fn default() -> Self {
        Self {
            mode: MatchMode::default(),
            arena: Arena::default(),
            twists: Twists::default(),
            pickups: true,
            speed: Rules::default().speed,
            teams: false,
            wins_needed: 3,
        }
    }
}

/// The ways to play a match.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MatchMode {
    /// The last snake alive wins.
    #[default]
    Survival,
    /// The dead come back, and most points in a minute wins.
    Feast,
    /// All eat toward one goal, and share their lives.
    Coop,
}

impl MatchMode {
    pub(crate) const ALL: &[Self] = &[Self::Survival, Self::Feast, Self::Coop];

    pub(crate) fn of(contest: Contest) -> Self {
        match contest {
            Contest::Survival => Self::Survival,
            Contest::Feast => Self::Feast,
            Contest::Coop { .. } => Self::Coop,
        }
    }

    pub(crate) fn name(self) -> Phrase {
        Phrase::keyed("match-mode", self)
    }
}

impl fmt::Display for MatchMode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["survival", "feast", "co-op"][*self as usize])
    }
}

impl FromStr for MatchMode {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = match text.trim().to_ascii_lowercase().as_str() {
            "coop" => "co-op",
            "last-alive" | "last alive" => "survival",
            _ => text,
        };
        crate::text::find_named(Self::ALL.iter().copied(), name)
            .ok_or_else(|| ParseError::new(text, phrase!("error-not-match-mode")))
    }
}

/// Why a match cannot be played.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{phrase}")]
pub struct MatchError {
    phrase: Phrase,
}

impl MatchError {
    pub(crate) fn new(phrase: Phrase) -> Self {
        Self { phrase }
    }

    pub(crate) fn phrase(&self) -> Phrase {
        self.phrase.clone()
    }
}

impl From<SetupError> for MatchError {
    fn from(error: SetupError) -> Self {
        Self::new(error.phrase())
    }
}

/// Which round of which match.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct RoundNumber {
    pub seed: u64,
    /// How many came before it.
    pub played: usize,
    /// How many of those were won, in co-op.
    pub won: u32,
}

impl MatchRules {
    pub(crate) const MOST_WINS: u32 = 9;

    pub(crate) fn has_teams(&self) -> bool {
        self.teams && self.mode != MatchMode::Coop
    }

    /// `teams` has one for each snake, whether or not the match has teams.
    pub(crate) fn round(&self, teams: &[Team], number: RoundNumber) -> Result<Setup, MatchError> {
        let snakes = teams.len();
        self.check(teams)?;
        let mut setup = self.arena.setup(snakes, number.played, number.seed);
        // Rounds of neighbouring seeds must not be each other's.
        setup.seed = number.seed.wrapping_mul(1_000_003).wrapping_add(number.played as u64);
        let own = setup.rules.twists.for_several_snakes();
        setup.rules = Rules {
            length: LENGTH,
            speed: self.speed,
            speed_up: 0,
            scoring: Scoring::Count,
            bonus: None,
            twists: own.and(self.twists),
            ..setup.rules
        };
        let apples = (APPLES + MORE_APPLES * number.won).min(MOST_APPLES) * snakes as u32;
        let contest = match self.mode {
            MatchMode::Survival => Contest::Survival,
            MatchMode::Feast => Contest::Feast,
            MatchMode::Coop => Contest::Coop { apples, lives: snakes as u32 + 1 },
        };
        let teams = if self.has_teams() { teams.to_vec() } else { Vec::new() };
        setup.party = Some(Party { contest, pickups: self.pickups, teams });
        setup.check(1, Setup::LONGEST_SHOWN)?;
        Ok(setup)
    }

    fn check(&self, teams: &[Team]) -> Result<(), MatchError> {
        let (snakes, starts) = (teams.len(), self.arena.start_count());
        let cause = if !(2..=MOST_SNAKES).contains(&snakes) {
            phrase!("error-match-snakes", snakes = snakes, most = MOST_SNAKES)
        } else if starts < snakes {
            phrase!(
                "error-match-starts",
                level = self.arena.name(),
                starts = starts,
                snakes = snakes
            )
        } else if self.has_teams() && teams.iter().all(|&team| team == teams[0]) {
            phrase!("error-match-one-team")
        } else {
            return Ok(());
        };
        Err(MatchError::new(cause))
    }
}
