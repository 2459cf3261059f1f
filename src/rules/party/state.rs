//! What a party round keeps count of.

use std::ops::AddAssign;

use bevy::prelude::*;

use super::{Contest, Knockout, Pickup};
use crate::rules::{Cell, GameView, MOST_SNAKES};

#[derive(Resource, Clone, Default, Hash)]
pub(crate) struct Round {
    pub seats: [SeatState; MOST_SNAKES],
    /// Every crash so far, in order.
    pub knockouts: Vec<Knockout>,
    pub lives_used: u32,
    /// The seats of the side that leads. Once the round is over, they have won it.
    pub leaders: Vec<usize>,
    /// The step on which they took the lead, or on which the round ended without them.
    pub decided: u64,
    /// Closed cells that a body still lies on.
    pub(super) unwalled: Vec<Cell>,
}

#[derive(Clone, Copy, Default, Hash)]
pub(crate) struct SeatState {
    /// The step of its crash, while it is dead.
    pub died: Option<u64>,
    /// It is dead, and will come back.
    pub returns: bool,
    pub has_shield: bool,
    /// The last step on which a crash only stops it.
    pub safe_until: u64,
    /// The last step on which it passes through bodies.
    pub ghost_until: u64,
    /// The last pickup that it took, and on which step.
    pub took: Option<(Pickup, u64)>,
    pub tally: Tally,
    /// What lies on the cell that it is going for.
    pub(super) reaching: Option<Pickup>,
}

impl SeatState {
    pub fn is_out(&self) -> bool {
        self.died.is_some() && !self.returns
    }

    /// Whether a crash on this step would only stop it.
    pub fn is_protected(&self, step: u64) -> bool {
        self.has_shield || step <= self.safe_until
    }
}

/// What a snake has done, in a round or in a match.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tally {
    pub apples: u32,
    /// Rivals that ran into it.
    pub knockouts: u32,
    pub crashes: u32,
    /// Those of its crashes that were into itself.
    pub tangles: u32,
    pub pickups: u32,
    pub longest: u32,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.apples += other.apples;
        self.knockouts += other.knockouts;
        self.crashes += other.crashes;
        self.tangles += other.tangles;
        self.pickups += other.pickups;
        self.longest = self.longest.max(other.longest);
    }
}

impl Round {
    pub fn apples(&self) -> u32 {
        self.seats.iter().map(|seat| seat.tally.apples).sum()
    }

    /// How many more times a snake can come back. `None` if there is no end to it.
    pub fn lives_left(&self, contest: Contest) -> Option<u32> {
        match contest {
            Contest::Survival => Some(0),
            Contest::Feast => None,
            Contest::Coop { lives, .. } => Some(lives.saturating_sub(self.lives_used)),
        }
    }
}

impl<'w> GameView<'w> {
    /// `None` unless this is a party round.
    pub(crate) fn round(self) -> Option<&'w Round> {
        self.party().and(self.world().get_resource())
    }
}
