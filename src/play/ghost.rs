//! An old run beside the new one. It lives in a world of its own, so it can touch nothing.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Bookkeeping, GamePlan, Phase, clock::TickSet};
use crate::{
    replay::{GameKind, Replay},
    rules::{GameView, Progress, Simulation, rush::Rush},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_ghost).add_observer(|_: On<Remove, Racing>, mut commands: Commands| {
        commands.remove_resource::<Ghost>();
    });
    let keep_up = || keep_up.run_if(resource_exists::<Ghost>);
    app.add_systems(FixedUpdate, keep_up().in_set(TickSet::Settle));
    // A game that is continued comes back paused, many steps in.
    app.add_systems(OnEnter(Phase::Paused), keep_up().after(Bookkeeping));
}

/// The game is played beside the ghost of this one.
#[derive(Component, Debug, Clone, Deref)]
pub(crate) struct Racing(pub(super) Arc<Replay>);

/// There while a recorded game is raced.
#[derive(Resource)]
pub struct Ghost {
    game: Simulation,
}

impl Ghost {
    /// The old run, after as many steps as the new one has taken, or in Rush with as much time left.
    pub fn view(&self) -> GameView<'_> {
        self.game.view()
    }
}

impl GamePlan {
    /// Plays a replay's game anew, beside its ghost.
    pub fn race(replay: impl Into<Arc<Replay>>) -> Self {
        let replay = replay.into();
        let plan = Self::solo(replay.setup().clone(), GameKind::Practice);
        if replay.setup().level.is_puzzle() { plan } else { plan.with(Racing(replay)) }
    }

    /// A ghost is one snake, and would give a puzzle away.
    pub(crate) fn can_race(replay: &Replay) -> bool {
        replay.setup().snake_count() == 1 && !replay.setup().level.is_puzzle()
    }
}

fn spawn_ghost(added: On<Add, Racing>, mut commands: Commands, races: Query<&Racing>) {
    let raced = races.get(added.entity).ok();
    if let Some(game) = raced.and_then(|replay| Simulation::new(replay.setup().clone()).ok()) {
        commands.insert_resource(Ghost { game });
    }
}

fn keep_up(
    mut ghost: ResMut<Ghost>,
    races: Query<&Racing>,
    progress: Res<Progress>,
    rush: Option<Res<Rush>>,
) {
    // In Rush each has a pace of its own, and the race is against the clock.
    let is_behind = |ghost: GameView| match ghost.rush().zip(rush.as_ref()) {
        Some((theirs, ours)) => theirs.time_left(ghost.progress()) > ours.time_left(&progress),
        None => ghost.progress().steps < progress.steps,
    };
    for replay in &races {
        while is_behind(ghost.view()) && replay.advance(&mut ghost.game) {}
    }
}
