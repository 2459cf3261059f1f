//! Everything that decides a game but its turns.

use bevy::prelude::*;

use super::{
    BoardSize, Cell, Direction, Level, Mode, Revision, Rules, Start, Twists, party::Party,
};

/// Rules, level and seed. With the turns taken, they decide a game.
#[derive(Resource, Debug, Clone, Default, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// How the game is played.
    pub rules: Rules,
    /// Walls and starts.
    pub level: Level,
    /// Decides where food appears.
    pub seed: u64,
    pub(crate) revision: Revision,
    pub(crate) party: Option<Party>,
}

impl Setup {
    /// The longest side of any board.
    pub const LONGEST_SIDE: u16 = 10_000;

    /// The shortest side of a board that a player can choose.
    pub(crate) const SHORTEST_SHOWN: u16 = 5;
    /// The longest side of a board that the window shows.
    pub(crate) const LONGEST_SHOWN: u16 = 128;

    /// A game on an open board.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self { rules, seed, ..default() }
    }

    /// The game that a command line names. A level keeps its size and its twists in any mode.
    #[doc(hidden)]
    pub fn asked_for(level: Option<Self>, mode: Option<Mode>, twists: &[Twists]) -> Self {
        let mut setup = level.unwrap_or_else(|| Self::new(mode.unwrap_or_default().rules(), 0));
        let own = setup.rules;
        let twists = twists.iter().fold(own.twists, |all, &more| all.and(more));
        setup.rules = Rules { size: own.size, twists, ..mode.map_or(own, Mode::rules) };
        setup
    }

    /// Makes it another game of its kind, under the latest rules.
    pub(crate) fn reseed(&mut self, seed: u64) {
        (self.seed, self.revision) = (seed, Revision::LATEST);
    }

    /// How many snakes play.
    pub fn snake_count(&self) -> usize {
        self.level.starts.len().max(1)
    }

    pub(super) fn starts(&self) -> Vec<Start> {
        if !self.level.starts.is_empty() {
            return self.level.starts.clone();
        }
        let BoardSize { width, height } = self.rules.size;
        let behind = self.rules.length.saturating_sub(1).max((width / 4).into());
        // Two free cells ahead, whatever the length.
        let column = behind.min(width.saturating_sub(3).into());
        let cell = Cell::new((height / 2).into(), column as i32);
        let heading = Direction::Right;
        vec![Start { cell, heading }]
    }
}
