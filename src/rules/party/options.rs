//! What a party round is played for, and who plays with whom.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    locale::{Phrase, phrase},
    rules::{GameView, Piece, Setup, SetupError, Twist},
};

/// The part of a [`Setup`] that makes it a party round.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Party {
    pub contest: Contest,
    pub pickups: bool,
    /// By seat. With none, each snake plays for itself.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<Team>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub(crate) enum Contest {
    /// The walls close in, and the last side alive wins.
    Survival,
    /// The dead come back, and the side with most points wins.
    Feast,
    /// All must eat this many apples between them. Each return from the dead costs a life.
    Coop { apples: u32, lives: u32 },
}

impl Contest {
    pub fn time_limit(self) -> Option<Duration> {
        (self != Self::Survival).then_some(Duration::from_secs(60))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Team {
    #[default]
    Sun,
    Moon,
}

impl Team {
    pub const ALL: [Self; 2] = [Self::Sun, Self::Moon];

    pub fn name(self) -> Phrase {
        if self == Self::Sun { phrase!("team-sun") } else { phrase!("team-moon") }
    }
}

impl Party {
    pub fn is_coop(&self) -> bool {
        matches!(self.contest, Contest::Coop { .. })
    }

    /// Whether two seats win and lose together. A seat is its own ally.
    pub fn are_allies(&self, one: usize, other: usize) -> bool {
        let team = self.teams.get(one);
        one == other || self.is_coop() || team.is_some() && team == self.teams.get(other)
    }

    pub(in crate::rules) fn check(&self, setup: &Setup) -> Result<(), SetupError> {
        let snakes = setup.snake_count();
        let has_sides = self.teams.is_empty()
            || self.teams.len() == snakes && Team::ALL.iter().all(|it| self.teams.contains(it));
        let is_plain_board = setup.level.objective().is_none();
        if snakes > 1 && has_sides && is_plain_board { Ok(()) } else { Err(SetupError::Party) }
    }
}

/// A board has one more food for each this many cells, so that a large one is not bare.
const CELLS_A_FOOD: u32 = 400;

impl Setup {
    /// How many foods there are at once.
    pub(in crate::rules) fn foods(&self) -> u32 {
        let more = self.snake_count() as u32 - 1 + self.rules.size.area() / CELLS_A_FOOD;
        // The next number comes only once there is no other food.
        let is_in_order = self.rules.twists.has(Twist::Order) || self.level.has(Piece::Numbered(1));
        let is_party = self.party.is_some() && !is_in_order;
        u32::from(self.rules.twists.foods()) + if is_party { more } else { 0 }
    }
}

impl<'w> GameView<'w> {
    pub(crate) fn party(self) -> Option<&'w Party> {
        self.setup().party.as_ref()
    }
}
