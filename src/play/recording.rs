//! Every game is recorded as it is played.

use std::time::Duration;

use bevy::prelude::*;
use jiff::Timestamp;

use super::GamePlan;
use crate::{
    profile::{SPLITS, Settings},
    replay::{Moves, Replay},
    rules::{GameView, NextHeading, Progress, Seat, Step, StepSet},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Recording::new(1));
    app.edit_schedule(Step, record_in);
}

pub(super) fn record_in(step: &mut Schedule) {
    step.add_systems((record_moves.in_set(StepSet::Commit), record_splits.in_set(StepSet::Record)));
}

#[derive(Resource)]
pub(crate) struct Recording {
    moves: Moves,
    /// The time at each of [`SPLITS`] that has been reached.
    pub splits: Vec<Duration>,
}

impl Recording {
    pub(super) fn new(snakes: usize) -> Self {
        Self { moves: Moves::new(snakes), splits: Vec::new() }
    }

    /// The game in hand, so far.
    pub fn replay(world: &World) -> Replay {
        let (plan, moves) = (world.resource::<GamePlan>(), world.resource::<Self>().moves.clone());
        let mut replay = Replay::of(plan.setup.clone(), GameView::new(world), moves);
        replay.header.occasion = plan.occasion;
        replay.header.player.clone_from(&world.resource::<Settings>().name.0);
        replay.header.date = Some(Timestamp::now());
        replay
    }
}

/// Before a twist can turn a snake round.
fn record_moves(mut recording: ResMut<Recording>, snakes: Query<(&Seat, &NextHeading)>) {
    for (_, heading) in snakes.iter().sort::<&Seat>() {
        recording.moves.push(heading.0);
    }
}

fn record_splits(mut recording: ResMut<Recording>, progress: Res<Progress>) {
    if SPLITS.get(recording.splits.len()).is_some_and(|&foods| progress.foods_eaten >= foods) {
        recording.splits.push(progress.time);
    }
}
