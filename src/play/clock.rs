//! When a step is taken: once a fixed tick, with a moment's grace before a crash.

use std::{mem, time::Duration};

use bevy::prelude::*;

use super::{GamePlan, Phase, Playback};
use crate::{
    profile::Settings,
    rules::{self, Progress},
};

pub(super) fn plugin(app: &mut App) {
    use RunFixedMainLoopSystems::{AfterFixedMainLoop, BeforeFixedMainLoop};

    app.init_resource::<Clock>();
    let ticks = (
        TickSet::Turn.run_if(|clock: Res<Clock>| !clock.in_grace),
        TickSet::Think,
        TickSet::Follow,
        TickSet::Step,
    );
    let is_on = |progress: Res<Progress>| !progress.is_over();
    app.configure_sets(FixedUpdate, ticks.chain().run_if(in_state(Phase::Running).and_then(is_on)));
    app.add_systems(FixedUpdate, tick.in_set(TickSet::Step));
    app.add_systems(
        RunFixedMainLoop,
        (wind.in_set(BeforeFixedMainLoop), read_off.in_set(AfterFixedMainLoop))
            .run_if(in_state(Phase::Running).or_else(in_state(Phase::Over))),
    );
}

const GRACE: Duration = Duration::from_millis(80);
/// A frame this long is a stall, and the player saw none of it.
const STALL: Duration = Duration::from_millis(200);

/// One run of `FixedUpdate`.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum TickSet {
    /// People, computer players and recordings each set their snakes' next headings.
    Turn,
    Think,
    Follow,
    Step,
}

#[derive(Resource, Default)]
pub(crate) struct Clock {
    /// Time since the last tick. Kept here, since `Time<Fixed>` runs on while the game does not.
    banked: Duration,
    /// The time from the last tick to the next.
    wait: Duration,
    in_grace: bool,
    at_once: bool,
    one_tick_only: bool,
    since_end: Option<Duration>,
}

impl Clock {
    /// How much of the time from the last step to the next has passed, from 0 to 1.
    pub fn glide(&self) -> f32 {
        if self.in_grace || self.wait.is_zero() {
            return 1.0;
        }
        (self.banked + self.since_end.unwrap_or_default()).div_duration_f32(self.wait).min(1.0)
    }

    pub fn since_end(&self) -> Option<Duration> {
        self.since_end
    }

    /// Whether the next step is fatal, and a key may still replace it.
    pub(super) fn awaits_rescue(&self) -> bool {
        self.in_grace && !self.at_once
    }

    /// Whether a key has just replaced a fatal step, which is about to be taken.
    pub(super) fn is_rescued(&self) -> bool {
        self.in_grace && self.at_once
    }

    pub(super) fn step_at_once(&mut self) {
        self.at_once = true;
    }
}

/// Hands the fixed loop the time that the game has, and no more.
fn wind(
    mut clock: ResMut<Clock>,
    mut fixed: ResMut<Time<Fixed>>,
    real: Res<Time<Real>>,
    playback: Option<Res<Playback>>,
    progress: Res<Progress>,
) {
    if progress.is_over() {
        return;
    }
    let at_once = mem::take(&mut clock.at_once) || clock.wait.is_zero();
    clock.one_tick_only = at_once || (real.delta() > STALL && playback.is_none());
    if !clock.wait.is_zero() {
        fixed.set_timestep(clock.wait);
    }
    let banked = if at_once { fixed.timestep() } else { clock.banked };
    fixed.discard_overstep(Duration::MAX);
    fixed.accumulate_overstep(banked);
}

fn tick(world: &mut World) {
    let may_wait = !world.resource::<Clock>().in_grace
        && world.resource::<Settings>().crash_grace
        && world.resource::<GamePlan>().is_one_persons();
    let in_grace = may_wait && rules::next_step_is_fatal(world);
    if !in_grace {
        rules::take_step(world);
    }

    let rate =
        world.get_resource::<Playback>().map_or(1.0, |it| it.rate() / it.steps_a_tick() as f32);
    let step_time = world.resource::<Progress>().step_time.div_f64(rate.into());
    let wait = if in_grace { GRACE } else { step_time };
    let mut clock = world.resource_mut::<Clock>();
    clock.in_grace = in_grace;
    clock.wait = wait;
    let is_last = clock.one_tick_only;

    let mut fixed = world.resource_mut::<Time<Fixed>>();
    fixed.set_timestep(wait);
    if is_last {
        fixed.discard_overstep(Duration::MAX);
    }
}

fn read_off(
    mut clock: ResMut<Clock>,
    fixed: Res<Time<Fixed>>,
    time: Res<Time<Virtual>>,
    progress: Res<Progress>,
) {
    if let Some(since_end) = &mut clock.since_end {
        *since_end += time.delta();
    } else {
        clock.banked = fixed.overstep();
        clock.since_end = progress.is_over().then_some(Duration::ZERO);
    }
}
