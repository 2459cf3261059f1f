//! When a step is taken: once a fixed tick, with a moment's grace before a crash.

use std::{mem, time::Duration};

use bevy::prelude::*;

use super::{Phase, Solo, game::GameStarted};
use crate::{
    profile::Settings,
    rules::{GameView, NextHeading, Progress, SnakeView, Speed, Stride, take_step},
};

pub(super) fn plugin(app: &mut App) {
    use RunFixedMainLoopSystems::{AfterFixedMainLoop, BeforeFixedMainLoop};
    use TickSet::*;

    app.init_resource::<Clock>().init_resource::<HostRate>();
    app.add_observer(|_: On<GameStarted>, mut clock: ResMut<Clock>| *clock = default());

    let is_on = in_state(Phase::Running).and_then(|progress: Res<Progress>| !progress.is_over());
    let is_past_grace = |clock: Res<Clock>| !clock.in_grace;
    let is_waiting = any_with_component::<NotYet>;
    let answered = (Turn.run_if(is_past_grace), Step, Settle, Ask).chain().run_if(not(is_waiting));
    app.configure_sets(FixedUpdate, (Skip, Answer, Follow, Wait, answered).chain().run_if(is_on));
    app.add_systems(FixedUpdate, wait_for_answers.run_if(is_waiting).in_set(Wait));
    let step = (needs_grace.pipe(give_grace), take_step.run_if(is_past_grace), set_interval);
    app.add_systems(FixedUpdate, step.chain().in_set(Step));

    let has_game = || in_state(Phase::Running).or_else(in_state(Phase::Over));
    app.add_systems(
        RunFixedMainLoop,
        load_fixed_time.run_if(has_game()).in_set(BeforeFixedMainLoop),
    );
    let after = (store_fixed_time.run_if(has_game()), give_back_rate).chain();
    app.add_systems(RunFixedMainLoop, after.in_set(AfterFixedMainLoop));
}

/// A frame this long is a stall, and the player saw none of it.
const STALL: Duration = Duration::from_millis(200);

/// One run of `FixedUpdate`.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum TickSet {
    /// A game that is watched at speed takes steps that are not shown.
    Skip,
    /// Computer players set their snakes' next headings.
    Answer,
    /// Recordings set theirs.
    Follow,
    /// If a snake has no heading yet, the tick ends here.
    Wait,
    /// People's turns are taken.
    Turn,
    Step,
    /// Whatever keeps up with the game does so.
    Settle,
    /// Computer players begin to think of the next step.
    Ask,
}

/// This snake's controller has no heading yet, so the step waits for it.
#[derive(Component, Default)]
pub(super) struct NotYet;

/// The app's own, while the game has the use of the fixed loop.
#[derive(Resource, Default)]
struct HostRate(Option<FixedRate>);

struct FixedRate {
    timestep: Duration,
    overstep: Duration,
}

#[derive(Resource, Default)]
pub(crate) struct Clock {
    /// Time since the last tick. Kept here, since `Time<Fixed>` runs on while the game does not.
    banked: Duration,
    /// The time from the last tick to the next.
    interval: Duration,
    /// The next step would be a crash, and has been put off for [`Speed::GRACE`].
    in_grace: bool,
    /// The last tick took no step, since a snake was [`NotYet`].
    awaits_answer: bool,
    /// The next tick comes in this frame, whatever is left of the interval.
    at_once: bool,
    /// This frame does not catch up on ticks that it has missed.
    one_tick_only: bool,
    since_end: Option<Duration>,
    /// How long after the end its result came.
    result_delay: Duration,
    /// How much faster than life the ticks come, in a game that is watched.
    pub(super) watched_rate: Option<f32>,
    /// A puzzle has no ticks, and says for itself what is shown.
    pub(super) untimed: Option<UntimedMotion>,
}

#[derive(Clone, Copy)]
pub(super) struct UntimedMotion {
    pub glide: f32,
    pub is_lively: bool,
}

impl Clock {
    /// For a game whose end has been seen, so that nothing of it plays again.
    pub(super) fn long_over() -> Self {
        Self { since_end: Some(Duration::from_secs(3600)), ..default() }
    }

    /// How much of the time from the last step to the next has passed, from 0 to 1.
    pub fn glide(&self) -> f32 {
        if let Some(motion) = self.untimed {
            return motion.glide;
        }
        if self.in_grace || self.awaits_answer || self.interval.is_zero() {
            return 1.0;
        }
        (self.banked + self.since_end.unwrap_or_default()).div_duration_f32(self.interval).min(1.0)
    }

    /// Whether something has just happened in a puzzle, so that the picture has yet to settle.
    pub fn is_lively(&self) -> bool {
        self.untimed.is_some_and(|motion| motion.is_lively)
    }

    pub fn since_end(&self) -> Option<Duration> {
        self.since_end
    }

    pub(super) fn since_result(&self) -> Option<Duration> {
        Some(self.since_end? - self.result_delay)
    }

    /// For a result that has waited until now.
    pub(super) fn show_result(&mut self) {
        self.result_delay = self.since_end.unwrap_or_default();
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
fn load_fixed_time(
    mut clock: ResMut<Clock>,
    mut fixed: ResMut<Time<Fixed>>,
    mut host: ResMut<HostRate>,
    real: Res<Time<Real>>,
    progress: Res<Progress>,
) {
    if progress.is_over() {
        return;
    }
    host.0 = Some(FixedRate { timestep: fixed.timestep(), overstep: fixed.overstep() });
    let at_once = mem::take(&mut clock.at_once) || clock.awaits_answer || clock.interval.is_zero();
    clock.one_tick_only = at_once || (real.delta() > STALL && clock.watched_rate.is_none());
    if !clock.interval.is_zero() {
        fixed.set_timestep(clock.interval);
    }
    let banked = if at_once { fixed.timestep() } else { clock.banked };
    fixed.discard_overstep(Duration::MAX);
    fixed.accumulate_overstep(banked);
}

fn wait_for_answers(mut clock: ResMut<Clock>, mut fixed: ResMut<Time<Fixed>>) {
    clock.awaits_answer = true;
    fixed.discard_overstep(Duration::MAX);
}

fn needs_grace(
    game: GameView,
    solo: Query<(), With<Solo>>,
    headings: Query<&NextHeading>,
    clock: Res<Clock>,
    settings: Res<Settings>,
) -> bool {
    let is_costly = |snake: SnakeView| {
        let stride = headings.get(snake.entity()).map(|next| snake.next_stride(next.0));
        // In Rush a crash is only a halt, but it has its price.
        let is_new_halt = |it: &Stride| it.halts && !snake.is_halted() && game.rules().is_rush();
        stride.is_ok_and(|it| it.crash.is_some() || is_new_halt(&it))
    };
    let may_wait = !clock.in_grace && settings.crash_grace && !solo.is_empty();
    may_wait && game.living().any(is_costly)
}

fn give_grace(In(is_needed): In<bool>, mut clock: ResMut<Clock>) {
    (clock.in_grace, clock.awaits_answer) = (is_needed, false);
}

fn set_interval(mut clock: ResMut<Clock>, mut fixed: ResMut<Time<Fixed>>, progress: Res<Progress>) {
    let step_time = progress.step_time.div_f64(clock.watched_rate.unwrap_or(1.0).into());
    clock.interval = if clock.in_grace { Speed::GRACE } else { step_time };
    fixed.set_timestep(clock.interval);
    if clock.one_tick_only {
        fixed.discard_overstep(Duration::MAX);
    }
}

fn store_fixed_time(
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

fn give_back_rate(mut host: ResMut<HostRate>, mut fixed: ResMut<Time<Fixed>>) {
    if let Some(FixedRate { timestep, overstep }) = host.0.take() {
        fixed.set_timestep(timestep);
        fixed.discard_overstep(Duration::MAX);
        fixed.accumulate_overstep(overstep);
    }
}
