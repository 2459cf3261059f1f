//! Which game is played, by whom, and beginning it.

use std::sync::Arc;

use bevy::prelude::*;
use jiff::civil::Date;

use super::{
    Clock, Ghost, Match, Phase, Playback, Recording, Verdict,
    keeping::{self, OpenGame},
    turns::Person,
};
use crate::{
    daily,
    levels::{self, LevelFile},
    replay::{Occasion, Replay},
    rules::{self, Border, GameView, Rules, Setup, SetupError},
};

/// A game that can be begun, and begun again.
#[derive(Resource, Debug, Clone, Default)]
pub struct GamePlan {
    pub(crate) setup: Setup,
    pub(crate) occasion: Occasion,
    pub(crate) cast: Cast,
    /// The level's, for the ready board. Either may be empty.
    pub(crate) author: String,
    pub(crate) hint: String,
}

/// Who steers.
#[derive(Debug, Clone, Default)]
pub(crate) enum Cast {
    /// One person.
    #[default]
    Alone,
    /// One person, beside the ghost of this game.
    Racing(Arc<Replay>),
    /// Nobody: this game is shown.
    Watching(Arc<Replay>),
    Autopilot,
    Match(Match),
}

impl GamePlan {
    /// This very game, each time it is played, so it enters no score table. The board's sides
    /// are 128 at most.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        setup.check(1, Setup::LONGEST_SHOWN)?;
        Ok(Self { setup, ..default() })
    }

    /// A game for the score table of these rules, with a new seed each time it is played.
    pub fn random(rules: Rules) -> Result<Self, SetupError> {
        Self::random_on(Setup::new(rules, 0))
    }

    /// As [`random`](Self::random), on this setup's level. Its seed is not used.
    pub fn random_on(setup: Setup) -> Result<Self, SetupError> {
        Ok(Self {
            occasion: Occasion::Ranked,
            ..Self::new(Setup { seed: rand::random(), ..setup })?
        })
    }

    /// The level of [`levels::campaign`] at this place, if there is one.
    pub fn campaign(level: usize) -> Option<Self> {
        let file = levels::campaign().get(level)?;
        let plan =
            Self { setup: file.setup(level as u64), occasion: Occasion::Campaign, ..default() };
        Some(plan.with_hint_and_author(file))
    }

    /// Shows this level's author and hint on the ready board.
    #[doc(hidden)]
    pub fn with_hint_and_author(self, level: &LevelFile) -> Self {
        Self { author: level.author.clone(), hint: level.hint.clone(), ..self }
    }

    pub(crate) fn campaign_level(&self) -> Option<usize> {
        if self.occasion != Occasion::Campaign {
            return None;
        }
        levels::campaign().iter().position(|level| level.name() == self.setup.level.name)
    }

    pub(crate) fn for_rehearsal(mut self) -> Self {
        self.setup.seed = rand::random();
        Self { occasion: Occasion::Rehearsal, ..self }
    }

    /// Shows a replay, which should have passed [`Replay::check`].
    pub fn watch(replay: impl Into<Arc<Replay>>) -> Self {
        let replay = replay.into();
        Self {
            setup: replay.setup().clone(),
            occasion: replay.header.occasion,
            cast: Cast::Watching(replay),
            ..default()
        }
    }

    /// Plays a replay's game anew, beside its ghost.
    pub fn race(replay: impl Into<Arc<Replay>>) -> Self {
        let replay = replay.into();
        Self { setup: replay.setup().clone(), cast: Cast::Racing(replay), ..default() }
    }

    /// Hands the game to the autopilot, to be watched. Of several snakes it keeps the first.
    pub fn for_autopilot(mut self) -> Self {
        self.setup.level.starts.truncate(1);
        let occasion =
            if self.occasion == Occasion::Ranked { Occasion::Show } else { Occasion::Practice };
        Self { occasion, cast: Cast::Autopilot, ..self }
    }

    pub(crate) fn daily(day: Date) -> Self {
        Self { setup: daily::game_of(day), occasion: Occasion::Daily(day), ..default() }
    }

    /// Puts this game on its ready board. One that was being played is kept, to be continued.
    pub fn begin(self, world: &mut World) {
        Self::leave(world);
        let mut phase = Phase::Ready;
        match &self.cast {
            Cast::Watching(replay) => {
                world.insert_resource(Playback::of(replay.moves.clone()));
                phase = Phase::Running;
            }
            Cast::Racing(replay) => {
                if let Some(ghost) = Ghost::new(replay.clone()) {
                    world.insert_resource(ghost);
                }
            }
            Cast::Autopilot => {
                world.insert_resource(Playback::of_autopilot(self.setup.clone()));
                phase = Phase::Running;
            }
            Cast::Match(_) => phase = Phase::Countdown,
            Cast::Alone => {}
        }
        if self.is_one_persons() && self.occasion != Occasion::Rehearsal {
            world.insert_resource(OpenGame::new(world));
        }
        self.lay_out(world);
        world.resource_mut::<NextState<Phase>>().set(phase);
    }

    /// Brings back the game that was left last, paused at the very step. False if there is none.
    pub fn resume(world: &mut World) -> bool {
        keeping::resume(world)
    }

    /// Begins the game in hand anew. If it was not over, it counts with the score it had.
    pub(crate) fn again(world: &mut World) {
        keeping::score(world);
        let mut plan = world.resource::<Self>().clone();
        match (plan.occasion, &plan.cast) {
            (_, Cast::Match(contest)) => plan = contest.clone().next_round(),
            (_, Cast::Watching(_))
            | (Occasion::Practice | Occasion::Match | Occasion::Campaign, _) => {}
            (Occasion::Ranked | Occasion::Show | Occasion::Rehearsal, _) => {
                plan.setup.reseed(rand::random());
            }
            (Occasion::Daily(_), _) => plan = Self::daily(daily::today()),
        }
        plan.begin(world);
    }

    /// Puts the game in hand away. If it was not over, it is kept, to be continued.
    pub(crate) fn leave(world: &mut World) {
        keeping::suspend(world);
        world.remove_resource::<Playback>();
        world.remove_resource::<Ghost>();
        world.remove_resource::<Verdict>();
        rules::clear_game(world);
        world.resource_mut::<NextState<Phase>>().set(Phase::Idle);
    }

    /// Stops the clock, if it runs.
    pub(crate) fn pause(world: &mut World) {
        if matches!(**world.resource::<State<Phase>>(), Phase::Running | Phase::Countdown) {
            world.resource_mut::<NextState<Phase>>().set(Phase::Paused);
        }
    }

    pub(crate) fn is_one_persons(&self) -> bool {
        matches!(self.cast, Cast::Alone | Cast::Racing(_)) && self.setup.snake_count() == 1
    }

    /// The board before its first step.
    pub(super) fn lay_out(self, world: &mut World) {
        rules::begin_game(world, self.setup.clone(), Border::Walled);
        match &self.cast {
            Cast::Alone | Cast::Racing(_) => {
                let snake = GameView::new(world).snake().entity();
                world.entity_mut(snake).insert(Person::default());
            }
            Cast::Match(contest) => contest.take_seats(world),
            Cast::Watching(_) | Cast::Autopilot => {}
        }
        world.insert_resource(Recording::new(self.setup.snake_count()));
        world.insert_resource(Clock::default());
        world.insert_resource(self);
    }
}
