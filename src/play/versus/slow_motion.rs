//! A round that has ended shows its deciding moment again, slowly, before its result.
//!
//! The game itself is wound back, and its snakes follow their recorded moves. It has been counted
//! by then, so nothing that happens here counts twice.

use std::{sync::Arc, time::Duration};

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use crate::{
    input::{Action, InputSet, Intent, Intents},
    play::{
        Clock, Game, Phase,
        clock::TickSet,
        computer::{dismiss_computers, thinking_pool},
        game::restore_board,
        playback::stop_at_end,
        replay_so_far,
        turns::Person,
    },
    replay::Replay,
    rules::{NextHeading, Progress, Seat, Snapshot, party::Round},
};

pub(super) fn plugin(app: &mut App) {
    let is_on = in_state(Phase::Running).or_else(in_state(Phase::Paused));
    let is_on = is_on.and_then(any_with_component::<SlowMotion>);
    let advance = advance.run_if(is_on).after(stop_at_end);
    app.add_systems(PreUpdate, advance.in_set(InputSet::Playback));
    app.add_systems(FixedUpdate, follow.after(TickSet::Follow).before(TickSet::Wait));
}

/// The end is seen for this long at full speed, and for that long once it has come again.
const PAUSE_BEFORE: Duration = Duration::from_millis(900);
const PAUSE_AFTER: Duration = Duration::from_millis(700);
const STEPS_BEFORE: u64 = 5;
/// A lead that was taken in mid-round is shown for this many steps more.
const STEPS_AFTER: u64 = 2;
/// How long a step takes, whatever the round's speed, unless that is slower still.
const STEP_TIME: Duration = Duration::from_millis(380);

/// The result waits while the game has this.
#[derive(Component)]
pub(crate) enum SlowMotion {
    Awaited,
    /// The round is being replayed to just before its deciding moment, while its end is on show.
    Rewinding {
        replay: Arc<Replay>,
        start: Task<Option<Snapshot>>,
    },
    Showing {
        replay: Arc<Replay>,
        last_step: u64,
        end: Box<Snapshot>,
    },
}

impl SlowMotion {
    pub fn is_showing(&self) -> bool {
        matches!(self, Self::Showing { .. })
    }
}

/// It is exclusive, since it puts the whole game back to another step.
pub(super) fn advance(world: &mut World) {
    let Some(game) = Game::find(world) else { return };
    let (progress, since_end) =
        (world.resource::<Progress>(), world.resource::<Clock>().since_end());
    let due: Option<fn(&mut World, Entity)> = match (game.get(), progress.is_over()) {
        (Some(SlowMotion::Awaited), true) => Some(rewind),
        (Some(SlowMotion::Rewinding { .. }), _) => {
            (since_end >= Some(PAUSE_BEFORE)).then_some(begin)
        }
        (Some(&SlowMotion::Showing { last_step, .. }), false) => {
            (progress.steps > last_step).then_some(finish)
        }
        (Some(SlowMotion::Showing { .. }), true) => {
            (since_end >= Some(PAUSE_AFTER)).then_some(finish)
        }
        (Some(SlowMotion::Awaited), false) | (None, _) => return,
    };
    let game = game.id();
    // The round is counted, so nothing may begin the next or leave before its result is shown.
    let skips = |it: &Intent| {
        matches!(it.action, Action::Confirm | Action::Back | Action::Pause | Action::Restart)
    };
    let is_skipped = world.resource_mut::<Intents>().take_all(skips) > 0
        || *world.resource::<State<Phase>>() == Phase::Paused;
    if is_skipped {
        finish(world, game);
    } else if let Some(next_stage) = due {
        next_stage(world, game);
    }
}

fn rewind(world: &mut World, game: Entity) {
    let replay = replay_so_far(world);
    let (copy, step) =
        (replay.clone(), world.resource::<Round>().decided.saturating_sub(STEPS_BEFORE));
    let start = thinking_pool().spawn(async move { Some(copy.game_after(step).ok()?.save()) });
    world.entity_mut(game).insert(SlowMotion::Rewinding { replay, start });
}

fn begin(world: &mut World, game: Entity) {
    let Some(SlowMotion::Rewinding { replay, start }) = world.get_mut(game).map(Mut::into_inner)
    else {
        return;
    };
    let (replay, Some(start)) = (replay.clone(), check_ready(start)) else { return };
    let Some(start) = start else { return finish(world, game) };
    let (decided, end) = (world.resource::<Round>().decided, Box::new(Snapshot::of(world)));

    let mut people = world.query_filtered::<Entity, With<Person>>();
    for snake in Vec::from_iter(people.iter(world)) {
        world.entity_mut(snake).remove::<Person>();
    }
    jump_to(world, &start);
    let rate = world.resource::<Progress>().step_time.div_duration_f32(STEP_TIME);
    world.resource_mut::<Clock>().watched_rate = Some(rate.min(0.75));
    let last_step = decided + STEPS_AFTER;
    world.entity_mut(game).insert(SlowMotion::Showing { replay, last_step, end });
}

fn finish(world: &mut World, game: Entity) {
    if let Some(SlowMotion::Showing { end, .. }) = world.entity_mut(game).take()
        && !world.resource::<Progress>().is_over()
    {
        jump_to(world, &end);
    }
    world.resource_mut::<Clock>().show_result();
}

/// As [`restore_board`], but no computer steers in the game after that.
pub(super) fn jump_to(world: &mut World, snapshot: &Snapshot) {
    dismiss_computers(world);
    restore_board(world, snapshot);
    world.insert_resource(Clock::default());
}

fn follow(
    mut snakes: Query<(&Seat, &mut NextHeading)>,
    slow_motion: Single<&SlowMotion>,
    progress: Res<Progress>,
) {
    if let SlowMotion::Showing { replay, .. } = *slow_motion {
        for (seat, mut next) in &mut snakes {
            next.0 = replay.moves.get(progress.steps, seat.0).unwrap_or(next.0);
        }
    }
}
