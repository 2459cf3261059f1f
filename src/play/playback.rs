//! Watching: the snakes follow a replay or the autopilot, at a pace of the viewer's choice.

use std::{
    mem,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{Cast, Clock, GamePlan, InputSet, Phase, clock::TickSet, feed::Feed, recording};
use crate::{
    profile::Notices,
    replay::Moves,
    rules::{self, Ate, BonusAppeared, Cell, Died, GameView, NextHeading, Progress, Seat, Setup},
};

pub(super) fn plugin(app: &mut App) {
    let is_watching = resource_exists::<Playback>;
    app.configure_sets(FixedUpdate, (TickSet::Follow, TickSet::Step).run_if(can_step));
    app.add_systems(FixedUpdate, follow.run_if(is_watching).in_set(TickSet::Follow));
    let transport = (take_feed, seek, stop_at_end).chain().run_if(is_watching);
    app.add_systems(PreUpdate, transport.in_set(InputSet::Transport));
}

/// A long seek is spread over frames of this length, so that the window stays alive.
const SEEK_TIME: Duration = Duration::from_millis(120);
/// Past this many steps, it pays to build a schedule for the purpose.
const LONG_SKIP: u64 = 1000;
/// Rates are powers of two.
const SLOWEST: i32 = -1;
const FASTEST_REPLAY: i32 = 4;
const FASTEST_AUTOPILOT: i32 = 9;

/// There while a game is watched and not played.
#[derive(Resource)]
pub struct Playback {
    moves: Moves,
    feed: Option<Feed>,
    doublings: i32,
    most_doublings: i32,
    target: Option<u64>,
    pub(crate) shows_route: bool,
}

impl Playback {
    pub(super) fn of(moves: Moves) -> Self {
        Self {
            moves,
            feed: None,
            doublings: 0,
            most_doublings: FASTEST_REPLAY,
            target: None,
            shows_route: false,
        }
    }

    pub(super) fn of_autopilot(setup: Setup) -> Self {
        Self {
            feed: Some(Feed::start(setup)),
            most_doublings: FASTEST_AUTOPILOT,
            ..Self::of(Moves::new(1))
        }
    }

    /// Goes to the board as it was after this many steps, within a frame unless the way is long.
    pub fn seek(&mut self, step: u64) {
        self.target = Some(step.min(self.length()));
    }

    /// How many times faster than life it plays.
    pub fn rate(&self) -> f32 {
        (self.doublings as f32).exp2()
    }

    /// Doubles the rate this many times, or halves it if negative. It stays from 0.5 to 16, or
    /// to 512 for the autopilot.
    pub fn change_rate(&mut self, doublings: i32) {
        self.doublings =
            self.doublings.saturating_add(doublings).clamp(SLOWEST, self.most_doublings);
    }

    /// How many steps there are to see, so far.
    pub fn length(&self) -> u64 {
        self.moves.steps()
    }

    /// Seeks from where the last seek will end, which a long one has yet to reach.
    pub(crate) fn seek_by(&mut self, steps: i64, progress: &Progress) {
        self.seek(self.target.unwrap_or(progress.steps).saturating_add_signed(steps));
    }

    /// Whether there is no more to see.
    pub(crate) fn is_at_end(&self, progress: &Progress) -> bool {
        progress.is_over() || (progress.steps >= self.length() && self.feed.is_none())
    }

    pub(crate) fn is_seeking(&self) -> bool {
        self.target.is_some()
    }

    /// Beyond a replay's fastest, a tick holds several steps, since a tick costs far more.
    pub(super) fn steps_a_tick(&self) -> u32 {
        1 << (self.doublings - FASTEST_REPLAY).max(0)
    }

    /// The cells that the first snake will enter, as far as its next meal.
    pub(crate) fn route(&self, game: GameView) -> Vec<Cell> {
        let (foods, mut cell, mut route) = (game.foods(), game.snake().head(), Vec::new());
        for heading in (game.progress().steps..).map_while(|step| self.moves.get(step, 0)) {
            let Some(next) = game.destination(cell, heading) else {
                break;
            };
            cell = next;
            route.push(cell);
            if foods.contains(&cell) || route.len() >= game.rules().size.area() as usize {
                break;
            }
        }
        route
    }
}

fn can_step(playback: Option<Res<Playback>>, progress: Res<Progress>) -> bool {
    playback.is_none_or(|playback| !playback.is_seeking() && progress.steps < playback.length())
}

fn take_feed(mut playback: ResMut<Playback>, progress: Res<Progress>) {
    let Playback { feed, moves, .. } = playback.bypass_change_detection();
    feed.take_if(|feed| !feed.top_up(moves, progress.steps));
}

fn follow(world: &mut World, snakes: &mut Snakes) {
    let playback = world.resource::<Playback>();
    let step = world.resource::<Progress>().steps;
    let last = (step + u64::from(playback.steps_a_tick())).min(playback.length()).saturating_sub(1);
    with_moves(world, |world, moves| {
        if last > step {
            skip_to(world, moves, last, Duration::MAX);
        }
        steer(world, snakes, moves);
    });
}

/// A step cannot be undone, so the way back is from the start.
fn seek(world: &mut World) {
    let Some(target) = world.resource::<Playback>().target else {
        return;
    };
    if target < world.resource::<Progress>().steps {
        world.resource::<GamePlan>().clone().lay_out(world);
    }
    if with_moves(world, |world, moves| skip_to(world, moves, target, SEEK_TIME)) {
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

fn with_moves<T>(world: &mut World, work: impl FnOnce(&mut World, &Moves) -> T) -> T {
    let moves = mem::replace(&mut world.resource_mut::<Playback>().moves, Moves::new(1));
    let result = work(world, &moves);
    world.resource_mut::<Playback>().moves = moves;
    result
}

type Snakes = QueryState<(&'static Seat, &'static mut NextHeading)>;

fn steer(world: &mut World, snakes: &mut Snakes, moves: &Moves) {
    let step = world.resource::<Progress>().steps;
    for (seat, mut next) in snakes.iter_mut(world) {
        next.0 = moves.get(step, seat.0).unwrap_or(next.0);
    }
}

/// Takes steps unseen and unheard. False if the time ran out first.
pub(super) fn skip_to(world: &mut World, moves: &Moves, target: u64, most_time: Duration) -> bool {
    let (start, mut snakes) = (Instant::now(), world.query());
    let mut steps = world.resource::<Progress>().steps..target;
    let is_long = target.saturating_sub(steps.start) > LONG_SKIP;
    let mut run = |world: &mut World, schedule: &mut Schedule| {
        steps.all(|step| {
            if !world.resource::<Progress>().is_over() {
                steer(world, &mut snakes, moves);
                schedule.run(world);
            }
            step % 1024 != 1023 || start.elapsed() < most_time
        })
    };
    let is_done = if is_long {
        let mut schedule = rules::lean_step(world.resource());
        recording::record_in(&mut schedule);
        run(world, &mut schedule)
    } else {
        world.schedule_scope(rules::Step, run)
    };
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
    plan: Res<GamePlan>,
    notices: Res<Notices>,
) {
    let is_given_up = playback.is_at_end(&progress) && !progress.is_over();
    if is_given_up && *phase == Phase::Running && matches!(*next, NextState::Unchanged) {
        next.set(Phase::Paused);
        if let Cast::Autopilot = plan.cast {
            notices.tell("The autopilot sees no way to the food, and has given up.");
        }
    }
}
