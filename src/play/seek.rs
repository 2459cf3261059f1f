//! Going back and forth in a game that is watched. These systems are exclusive, since they run the
//! whole [`Step`] many times over.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{Clock, Phase, Playback, clock::TickSet, game::restore_board, playback::set_pace};
use crate::{
    input::InputSet,
    rules::{Ate, BonusAppeared, Died, GameView, NextHeading, Progress, Seat, Step},
};

pub(super) fn plugin(app: &mut App) {
    let when = |test: fn(&Playback) -> bool| {
        move |playback: Option<Res<Playback>>| playback.is_some_and(|it| test(&it))
    };
    let systems = seek.run_if(when(Playback::is_seeking)).before(set_pace);
    app.add_systems(PreUpdate, systems.in_set(InputSet::Playback));
    let is_fast = when(|it| it.steps_a_tick() > 1 && !it.is_seeking());
    let skipping = (fast_forward.run_if(is_fast), offer_checkpoint).chain();
    app.add_systems(FixedUpdate, skipping.in_set(TickSet::Skip));
}

/// A long seek is spread over frames of this length, so that the window stays alive.
const SEEK_TIME: Duration = Duration::from_millis(120);

fn offer_checkpoint(game: GameView, playback: If<Res<Playback>>) {
    playback.checkpoints.offer(game.progress().steps, game.world());
}

/// Takes all but the last of a tick's steps.
fn fast_forward(world: &mut World) {
    let playback = world.resource::<Playback>();
    let end = world.resource::<Progress>().steps + u64::from(playback.steps_a_tick());
    let last = end.min(playback.length()).saturating_sub(1);
    skip_to(world, last, Duration::MAX);
}

/// A step cannot be undone, so the way back is on from a checkpoint.
pub(super) fn seek(world: &mut World) {
    let (playback, now) = (world.resource::<Playback>(), world.resource::<Progress>().steps);
    let target = playback.target.unwrap_or(now);
    playback.checkpoints.offer(now, world);
    let checkpoint = playback.checkpoints.before(target);
    if let Some(checkpoint) = checkpoint.filter(|it| target < now || it.steps() > now) {
        restore_board(world, &checkpoint);
    }
    if skip_to(world, target, SEEK_TIME) {
        world.resource_mut::<Playback>().target = None;
    }
    world.insert_resource(Clock::default());

    let is_revived =
        *world.resource::<State<Phase>>() == Phase::Over && !world.resource::<Progress>().is_over();
    let mut next = world.resource_mut::<NextState<Phase>>();
    if is_revived && matches!(*next, NextState::Unchanged) {
        next.set(Phase::Paused);
    }
}

/// Takes steps unseen and unheard. False if the time ran out first.
fn skip_to(world: &mut World, target: u64, most_time: Duration) -> bool {
    let mut snakes = world.query::<(Entity, &Seat)>();
    let snakes = Vec::from_iter(snakes.iter(world).map(|(snake, seat)| (snake, seat.0)));
    let (start, mut steps) = (Instant::now(), world.resource::<Progress>().steps..target);
    let is_done = world.schedule_scope(Step, |world, schedule| {
        steps.all(|step| {
            if !world.resource::<Progress>().is_over() {
                world.resource::<Playback>().checkpoints.offer(step, world);
                for &(snake, seat) in &snakes {
                    let heading = world.resource::<Playback>().moves.get(step, seat);
                    if let Some((mut next, heading)) =
                        world.get_mut::<NextHeading>(snake).zip(heading)
                    {
                        next.0 = heading;
                    }
                }
                schedule.run(world);
            }
            step % 1024 != 1023 || start.elapsed() < most_time
        })
    });
    world.resource_mut::<Messages<Ate>>().clear();
    world.resource_mut::<Messages<Died>>().clear();
    world.resource_mut::<Messages<BonusAppeared>>().clear();
    is_done
}
