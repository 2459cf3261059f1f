//! Which game is played, and beginning it.

use bevy::prelude::*;

use super::{Clock, Phase, turns::Person};
use crate::rules::{self, Border, GameView, Rules, Setup, SetupError};

/// A game that can be begun, and begun again.
#[derive(Resource, Debug, Clone, Default)]
pub struct GamePlan {
    pub(crate) setup: Setup,
    /// Whether playing again brings the same food.
    pub(crate) keeps_seed: bool,
}

impl GamePlan {
    /// This very game, each time it is played. The board's sides are 128 at most.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        setup.check(1, Setup::LONGEST_SHOWN)?;
        Ok(Self { setup, keeps_seed: true })
    }

    /// A game with these rules, and a new seed each time it is played.
    pub fn random(rules: Rules) -> Result<Self, SetupError> {
        Ok(Self { keeps_seed: false, ..Self::new(Setup::new(rules, rand::random()))? })
    }

    /// Replaces whatever game the world has with this one, on its ready board.
    pub fn begin(self, world: &mut World) {
        rules::begin_game(world, self.setup.clone(), Border::Walled);
        let snake = GameView::new(world).snake().entity();
        world.entity_mut(snake).insert(Person::default());
        world.insert_resource(Clock::default());
        world.insert_resource(self);
        world.resource_mut::<NextState<Phase>>().set(Phase::Ready);
    }

    /// Begins the game in hand anew.
    pub(crate) fn again(world: &mut World) {
        let mut plan = world.resource::<Self>().clone();
        if !plan.keeps_seed {
            plan.setup.seed = rand::random();
        }
        plan.begin(world);
    }

    /// Puts the game in hand away.
    pub(crate) fn leave(world: &mut World) {
        rules::clear_game(world);
        world.resource_mut::<NextState<Phase>>().set(Phase::Idle);
    }
}
