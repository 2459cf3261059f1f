//! One person plays: for practice, for a score table, or to test a level.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Contender, GamePlan, Lineup, Par, Puzzle, Seeds, Solo, game::Recorded, plan::PlayingAgain,
    scoring::Scored,
};
use crate::{
    input::Device,
    levels::{self, LevelFile},
    replay::GameKind,
    rules::{Rules, Setup, SetupError},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(reseed);
}

/// For the ready board. Either may be empty.
#[derive(Component, Debug, Clone, Default)]
pub(crate) struct LevelNotes {
    pub author: String,
    pub hint: String,
}

impl LevelNotes {
    pub(super) fn of(level: &LevelFile) -> Self {
        Self { author: level.author.clone(), hint: level.hint.clone() }
    }
}

/// The most steps that earn three stars, and two, in a level that is not the campaign's.
#[derive(Component, Debug, Clone, Copy)]
pub(crate) struct StarMarks([u64; 2]);

impl StarMarks {
    pub fn stars_for(self, steps: u64) -> usize {
        levels::stars_for(self.0, steps)
    }
}

/// The level came as a file or a code, and can be kept among the player's own.
#[derive(Component, Debug, Clone, Deref)]
pub(crate) struct BroughtLevel(Arc<LevelFile>);

impl Default for GamePlan {
    fn default() -> Self {
        Self::solo(Setup::default(), GameKind::Practice)
    }
}

impl GamePlan {
    /// This very game, each time it is played, so it enters no score table. The board's sides
    /// are 128 at most.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        setup.check(1, Setup::LONGEST_SHOWN)?;
        Ok(Self::solo(setup, GameKind::Practice))
    }

    /// A game for the score table of these rules, with a new seed each time it is played.
    pub fn random(rules: Rules) -> Result<Self, SetupError> {
        Self::random_on(Setup::new(rules, 0))
    }

    /// As [`random`](Self::random), on this setup's level. Its seed is not used.
    pub fn random_on(setup: Setup) -> Result<Self, SetupError> {
        Self::ranked(Setup { seed: rand::random(), ..setup })
    }

    /// It counts for scores and medals, so the seed must not be the player's choice.
    pub(crate) fn ranked(setup: Setup) -> Result<Self, SetupError> {
        setup.check(1, Setup::LONGEST_SHOWN)?;
        Ok(Self::solo(setup, GameKind::Ranked))
    }

    /// Shows this level's author and hint on the ready board, and offers to keep it.
    #[doc(hidden)]
    pub fn with_brought_level(self, level: &LevelFile) -> Self {
        self.with_hint_and_author(level).with(BroughtLevel(level.clone().into()))
    }

    pub(crate) fn with_hint_and_author(self, level: &LevelFile) -> Self {
        let plan = self.with(LevelNotes::of(level));
        // The file's figures hold only under the file's rules.
        let stars = level.stars.filter(|_| plan.setup.rules == level.rules);
        match stars {
            Some([par, _]) if plan.setup.level.is_puzzle() => plan.with(Par(par)),
            Some(marks) => plan.with(StarMarks(marks)),
            None => plan,
        }
    }

    /// Nothing of it is kept.
    pub(crate) fn editor_test(level: &LevelFile, seed: u64) -> Result<Self, SetupError> {
        let setup = level.setup(seed);
        setup.check(1, Setup::LONGEST_SHOWN)?;
        let plan = match setup.level.is_puzzle() {
            true => Self::puzzle(setup, GameKind::EditorTest),
            false => Self::of(setup, GameKind::EditorTest).steered_by_one().with(Solo),
        };
        Ok(plan.with_hint_and_author(level))
    }

    /// With several snakes, the person steers the first and nothing is kept.
    pub(super) fn solo(setup: Setup, kind: GameKind) -> Self {
        if setup.level.is_puzzle() && setup.snake_count() == 1 {
            return Self::puzzle(setup, kind);
        }
        let plan = Self::of(setup, kind).steered_by_one();
        if plan.setup.snake_count() == 1 { plan.with(Solo).with(Scored) } else { plan }
    }

    fn steered_by_one(self) -> Self {
        self.with(Lineup(vec![Contender::Person(Device::Keyboard.into())])).with(Recorded)
    }
}

fn reseed(
    mut again: On<PlayingAgain>,
    played: Query<(), (With<Recorded>, Without<Puzzle>)>,
    mut seeds: ResMut<Seeds>,
) {
    if played.contains(again.entity)
        && matches!(again.plan.kind, GameKind::Ranked | GameKind::EditorTest)
    {
        again.plan.setup.reseed(seeds.draw());
    }
}
