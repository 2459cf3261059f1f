//! An old run beside the new one. It lives in a world of its own, so it can touch nothing.

use std::sync::Arc;

use bevy::prelude::*;

use super::clock::TickSet;
use crate::{
    replay::Replay,
    rules::{GameView, Progress, Simulation},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, keep_up.run_if(resource_exists::<Ghost>).after(TickSet::Step));
}

/// There while a recorded game is raced.
#[derive(Resource)]
pub struct Ghost {
    game: Simulation,
    pub(crate) replay: Arc<Replay>,
}

impl Ghost {
    pub(super) fn new(replay: Arc<Replay>) -> Option<Self> {
        Some(Self { game: Simulation::new(replay.setup().clone()).ok()?, replay })
    }

    /// The old run, after as many steps as the new one has taken.
    pub fn view(&self) -> GameView<'_> {
        self.game.view()
    }
}

fn keep_up(ghost: ResMut<Ghost>, progress: Res<Progress>) {
    let Ghost { game, replay } = ghost.into_inner();
    while game.view().progress().steps < progress.steps && replay.advance(game) {}
}
