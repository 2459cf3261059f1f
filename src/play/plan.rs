//! Beginning a game, beginning it again, and leaving it. These take the whole world, since each must
//! be done before the next line of its caller.

use std::{fmt::Debug, panic::RefUnwindSafe, sync::Arc};

use bevy::prelude::*;

use super::{
    Game, Phase,
    game::{GameStarted, Recorded, close_game, end_game},
};
use crate::{
    replay::{GameKind, record_moves},
    rules::{self, NewGame, Setup},
};

/// A game that can be begun. As a resource, it is the one that the game in hand was begun from.
///
/// It is a setup and the components of the game's entity, so each kind of game has a constructor in
/// its own file.
#[derive(Resource, Debug, Clone)]
pub struct GamePlan {
    pub(super) setup: Setup,
    pub(super) kind: GameKind,
    components: Vec<Arc<dyn GameComponent>>,
}

trait GameComponent: Debug + Send + Sync + RefUnwindSafe {
    fn insert(&self, game: &mut EntityWorldMut);
}

impl<C: Component + Clone + Debug + RefUnwindSafe> GameComponent for C {
    fn insert(&self, game: &mut EntityWorldMut) {
        game.insert(self.clone());
    }
}

/// The game in hand is to be played again. It will be the very same, unless an observer changes it.
#[derive(EntityEvent)]
pub(super) struct PlayingAgain {
    pub entity: Entity,
    pub plan: GamePlan,
    /// An observer has wound the game back, so it stays in hand.
    pub is_rewound: bool,
}

impl GamePlan {
    /// For a setup that has been checked. As yet nobody steers.
    pub(super) fn of(setup: Setup, kind: GameKind) -> Self {
        Self { setup, kind, components: Vec::new() }
    }

    pub(super) fn with(
        mut self,
        component: impl Component + Clone + Debug + RefUnwindSafe,
    ) -> Self {
        self.components.push(Arc::new(component));
        self
    }

    /// Puts this game on its ready board. One that was being played is kept, to be continued.
    pub fn begin(self, world: &mut World) {
        leave(world);
        let mut game = world.spawn((Game, Name::new("Game"), self.kind));
        self.components.iter().for_each(|component| component.insert(&mut game));
        let (entity, is_recorded) = (game.id(), game.contains::<Recorded>());

        self.lay_out(world, is_recorded);
        world.insert_resource(self);
        world.resource_mut::<NextState<Phase>>().set(Phase::Ready);
        world.trigger(GameStarted { entity });
        world.flush();
    }

    pub(super) fn lay_out(&self, world: &mut World, is_recorded: bool) {
        let board = NewGame::of_checked(self.setup.clone()).with_border();
        if is_recorded { board.with_rules(record_moves) } else { board }.lay_out(world);
    }
}

/// Begins the game in hand anew. If it was not over, it counts with the score it had.
pub(crate) fn play_again(world: &mut World) {
    world.run_system_cached(end_game).expect("it needs only the world");
    if let Some(game) = Game::find(world) {
        let plan = world.resource::<GamePlan>().clone();
        let mut again = PlayingAgain { entity: game.id(), plan, is_rewound: false };
        world.trigger_ref(&mut again);
        if !again.is_rewound {
            again.plan.begin(world);
        }
    }
}

/// Puts the game in hand away. If it was not over, it is kept, to be continued.
pub(crate) fn leave(world: &mut World) {
    world.run_system_cached(close_game).expect("it needs only the world");
    rules::clear_game(world);
    world.resource_mut::<NextState<Phase>>().set(Phase::Idle);
}
