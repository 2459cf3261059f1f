//! A replay is watched.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    GamePlan, Phase, Playback, game::GameStarted, plan::PlayingAgain, playback::FollowsPlayback,
};
use crate::replay::Replay;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_playback).add_observer(rewind);
}

/// It plays up to 16 times as fast.
const MOST_DOUBLINGS: i32 = 4;

#[derive(Component, Debug, Clone, Deref)]
#[require(FollowsPlayback)]
pub(crate) struct Watching(Arc<Replay>);

impl GamePlan {
    /// Shows a replay, which should have passed [`Replay::check`].
    pub fn watch(replay: impl Into<Arc<Replay>>) -> Self {
        let replay = replay.into();
        let plan = Self::of(replay.setup().clone(), replay.header.kind);
        plan.with(replay.header.roster.clone()).with(Watching(replay))
    }
}

fn start_playback(started: On<GameStarted>, mut commands: Commands, games: Query<&Watching>) {
    if let Ok(replay) = games.get(started.entity) {
        let (moves, checkpoints) = (replay.moves.clone(), replay.checkpoints.clone());
        commands.insert_resource(Playback::new(moves, checkpoints, MOST_DOUBLINGS));
    }
}

/// To begin it anew would lose the results that wait behind it.
fn rewind(
    mut again: On<PlayingAgain>,
    games: Query<&Watching>,
    mut playback: If<ResMut<Playback>>,
    mut next: ResMut<NextState<Phase>>,
) {
    if games.contains(again.entity) {
        playback.seek(0);
        next.set(Phase::Running);
        again.is_rewound = true;
    }
}
