//! Watching: the snakes follow recorded moves, at a pace and from a place of the viewer's choice.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{Clock, GamePlan, InputSet, Phase, clock::TickSet};
use crate::{
    replay::{Moves, Replay},
    rules::{self, Ate, BonusAppeared, Died, NextHeading, Progress, Seat},
};

pub(super) fn plugin(app: &mut App) {
    let is_watching = resource_exists::<Playback>;
    app.configure_sets(FixedUpdate, (TickSet::Choose, TickSet::Step).run_if(can_step));
    app.add_systems(
        FixedUpdate,
        follow.run_if(is_watching).in_set(TickSet::Choose).after(super::turns::take_turns),
    );
    app.add_systems(
        PreUpdate,
        (seek, stop_at_end).chain().run_if(is_watching).in_set(InputSet::Transport),
    );
}

/// A long seek is spread over frames of this length, so that the window stays alive.
const SEEK_TIME: Duration = Duration::from_millis(120);
const RATES: [f32; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

/// There while a game is watched and not played.
#[derive(Resource)]
pub struct Playback {
    pub(crate) replay: Arc<Replay>,
    rate: usize,
    target: Option<u64>,
}

impl Playback {
    pub(super) fn new(replay: Arc<Replay>) -> Self {
        Self { replay, rate: 1, target: None }
    }

    /// Goes to the board as it was after this many steps, within a frame unless the way is long.
    pub fn seek(&mut self, step: u64) {
        self.target = Some(step.min(self.length()));
    }

    /// How many times faster than life it plays.
    pub fn rate(&self) -> f32 {
        RATES[self.rate]
    }

    /// Doubles the rate this many times, or halves it if negative, within 0.5 to 16.
    pub fn change_rate(&mut self, doublings: i32) {
        self.rate = self.rate.saturating_add_signed(doublings as isize).min(RATES.len() - 1);
    }

    /// How many steps there are to see.
    pub fn length(&self) -> u64 {
        self.replay.moves.steps()
    }

    pub(crate) fn is_seeking(&self) -> bool {
        self.target.is_some()
    }
}

fn can_step(playback: Option<Res<Playback>>, progress: Res<Progress>) -> bool {
    playback.is_none_or(|playback| !playback.is_seeking() && progress.steps < playback.length())
}

fn follow(
    mut snakes: Query<(&Seat, &mut NextHeading)>,
    playback: Res<Playback>,
    progress: Res<Progress>,
) {
    for (seat, mut next) in &mut snakes {
        next.0 = playback.replay.moves.get(progress.steps, seat.0).unwrap_or(next.0);
    }
}

/// A step cannot be undone, so the way back is from the start.
fn seek(world: &mut World) {
    let Playback { target: Some(target), ref replay, .. } = *world.resource() else {
        return;
    };
    let replay = replay.clone();
    if target < world.resource::<Progress>().steps {
        world.resource::<GamePlan>().clone().lay_out(world);
    }
    if skip_to(world, &replay.moves, target, SEEK_TIME) {
        world.resource_mut::<Playback>().target = None;
    }
    world.insert_resource(Clock::default());
    if *world.resource::<State<Phase>>() == Phase::Over
        && !world.resource::<Progress>().is_over()
        && matches!(world.resource::<NextState<Phase>>(), NextState::Unchanged)
    {
        world.resource_mut::<NextState<Phase>>().set(Phase::Paused);
    }
}

/// Takes steps unseen and unheard. False if the time ran out first.
pub(super) fn skip_to(world: &mut World, moves: &Moves, target: u64, most_time: Duration) -> bool {
    let start = Instant::now();
    let mut snakes = world.query::<(&Seat, &mut NextHeading)>();
    let mut steps = world.resource::<Progress>().steps..target;
    let is_done = steps.all(|step| {
        for (seat, mut next) in snakes.iter_mut(world) {
            next.0 = moves.get(step, seat.0).unwrap_or(next.0);
        }
        rules::take_step(world);
        step % 1024 != 1023 || start.elapsed() < most_time
    });
    world.resource_mut::<Messages<Ate>>().clear();
    world.resource_mut::<Messages<Died>>().clear();
    world.resource_mut::<Messages<BonusAppeared>>().clear();
    is_done
}

/// A game that was given up has no end in the rules.
fn stop_at_end(
    mut next: ResMut<NextState<Phase>>,
    phase: Res<State<Phase>>,
    playback: Res<Playback>,
    progress: Res<Progress>,
) {
    let is_at_end = progress.steps >= playback.length() && !progress.is_over();
    if is_at_end && *phase == Phase::Running && matches!(*next, NextState::Unchanged) {
        next.set(Phase::Paused);
    }
}
