//! How a game of Rush stands.

use std::time::Duration;

use bevy::prelude::*;

use super::{Chain, Perk, Trail, apples::Line, offer::Offer};
use crate::rules::{Cell, GameView, Rules, Scoring};

/// Long enough for each to be drawn until it has faded.
const REMEMBERED_STEPS: u64 = 12;

#[derive(Resource, Clone, Default, Hash)]
pub(crate) struct Rush {
    pub chain: Chain,
    /// In the order in which they were taken.
    pub perks: Vec<Perk>,
    pub trails: Vec<Trail>,
    pub offer: Option<Offer>,
    pub tally: Tally,
    /// Oldest first.
    pub recent: Vec<Recent>,
    pub line: Line,
    pub(super) trails_laid: u32,
    pub(super) offers_made: u32,
    pub(super) grazes_left: u32,
    pub(super) helmets_used: u32,
    /// It has crashed, and not moved since.
    pub(super) is_stopped: bool,
    pub(super) time_lost: Duration,
    pub(super) time_won: Duration,
}

/// The three kinds of points add up to the score, unless a game has a bonus too.
#[derive(Clone, Default, Hash)]
pub(crate) struct Tally {
    pub apple_points: u64,
    pub clean_lines: u32,
    pub line_points: u64,
    pub grazes: u32,
    pub graze_points: u64,
    pub crashes: u32,
    pub best_multiplier: u32,
    /// In apples.
    pub longest_chain: u32,
}

/// Something to draw and to sound.
#[derive(Debug, Clone, Copy, Hash)]
pub(crate) struct Recent {
    pub step: u64,
    /// Where the head was.
    pub cell: Cell,
    pub what: Happening,
}

#[derive(Debug, Clone, Copy, PartialEq, Hash)]
pub(crate) enum Happening {
    CleanLine {
        points: u64,
    },
    /// `past` is the cell beside the head, and may be off the board.
    Graze {
        past: Cell,
    },
    Raised {
        multiplier: u32,
    },
    Dropped,
    Crash {
        cost: Duration,
    },
    /// A crash that this perk made free.
    Spared(Perk),
    Offered,
    Took(Perk),
}

impl Rush {
    pub fn has(&self, perk: Perk) -> bool {
        self.perks.contains(&perk)
    }

    pub(super) fn note(&mut self, step: u64, cell: Cell, what: Happening) {
        self.recent.retain(|it| it.step + REMEMBERED_STEPS > step);
        self.recent.push(Recent { step, cell, what });
    }

    /// Points times the multiplier, and this many percent more on top of what perks add.
    pub(super) fn multiplied(&self, points: u32, length: usize, extra: u32) -> u64 {
        let boosts = self.perks.iter().map(|perk| perk.boost(length));
        let percent = u64::from(100 + extra + boosts.sum::<u32>());
        (u64::from(points * self.chain.multiplier()) * percent + 50) / 100
    }
}

impl Rules {
    pub(crate) fn is_rush(&self) -> bool {
        self.scoring == Scoring::Rush
    }
}

impl<'w> GameView<'w> {
    /// `None` in any other game.
    pub(crate) fn rush(self) -> Option<&'w Rush> {
        self.world().get_resource()
    }
}
