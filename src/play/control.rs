//! From ready to running to over, with pauses between.

use std::time::Duration;

use bevy::{
    input::{gamepad::GamepadConnectionEvent, keyboard::KeyboardFocusLost},
    prelude::*,
};

use super::{
    CampaignLevel, Clock, Match, Phase, Playback, RestartHold, SlowMotion, play_again,
    restart::time_hold, turns::Steering,
};
use crate::{
    input::{Action, InputSet, Intents},
    rules::{Progress, Setup},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Countdown>();
    app.add_systems(OnEnter(Phase::Countdown), start_countdown);
    app.add_systems(PreUpdate, (open_frame, guard_result).chain().in_set(InputSet::Guard));
    app.add_systems(
        PreUpdate,
        (count_down.run_if(in_state(Phase::Countdown)), take_intents, pause_when_away, notice_end)
            .chain()
            .before(time_hold)
            .in_set(InputSet::Game),
    );
}

/// For this long after the end, keys are taken for late attempts to steer.
const RESULT_DELAY: Duration = Duration::from_millis(600);
/// Keys that were meant to skip must not start the rematch before the podium has been seen.
const PODIUM_DELAY: Duration = Duration::from_millis(1800);
const TIME_TO_FIND_SNAKES: Duration = Duration::from_millis(2100);
const TIME_A_SNAKE: Duration = Duration::from_millis(150);
const TIME_TO_GET_READY: Duration = Duration::from_millis(900);

#[derive(Resource, Default, Deref)]
pub(crate) struct Countdown(Timer);

fn start_countdown(
    mut countdown: ResMut<Countdown>,
    playback: Option<Res<Playback>>,
    progress: Res<Progress>,
    setup: Res<Setup>,
) {
    let time = match (playback, progress.steps) {
        (Some(_), _) => Duration::ZERO,
        (None, 0) => TIME_TO_FIND_SNAKES + TIME_A_SNAKE * setup.snake_count() as u32,
        (None, _) => TIME_TO_GET_READY,
    };
    countdown.0 = Timer::new(time, TimerMode::Once);
}

fn count_down(
    mut countdown: ResMut<Countdown>,
    mut next: ResMut<NextState<Phase>>,
    time: Res<Time>,
) {
    if countdown.0.tick(time.delta()).is_finished() && matches!(*next, NextState::Unchanged) {
        next.set(Phase::Running);
    }
}

/// Intents wait while a change of phase is pending, since they are meant for the new phase.
pub(super) fn open_frame(
    mut intents: ResMut<Intents>,
    phase: Res<State<Phase>>,
    next: Res<NextState<Phase>>,
) {
    intents.open_frame(!matches!(*next, NextState::Unchanged));
    if phase.is_changed() {
        intents.stop_repeats();
    }
}

/// Drops the keys that would dismiss a result before it has been seen.
fn guard_result(
    mut intents: ResMut<Intents>,
    clock: Res<Clock>,
    phase: Res<State<Phase>>,
    playback: Option<Res<Playback>>,
    levels: Query<(), With<CampaignLevel>>,
    slow_motions: Query<(), With<SlowMotion>>,
    matches: Query<&Match>,
) {
    let has_result = *phase != Phase::Idle && playback.is_none() && slow_motions.is_empty();
    let Some(time) = clock.since_result().filter(|_| has_result) else { return };
    if time < PODIUM_DELAY && matches.iter().any(Match::is_over) {
        intents.take_all(|intent| matches!(intent.action, Action::Confirm | Action::Restart));
    }
    if time < RESULT_DELAY {
        // Nobody steers with that key, and a level is tried many times over.
        let is_retry = |action| action == Action::Restart && !levels.is_empty();
        intents.take_all(|intent| !intent.action.is_global() && !is_retry(intent.action));
        // In the frame after the last step, it would still be taken for the start of a hold.
        if *phase != Phase::Over && intents.iter().any(|intent| is_retry(intent.action)) {
            intents.hold_over();
        }
        intents.stop_repeats();
    }
}

fn take_intents(
    mut commands: Commands,
    mut intents: ResMut<Intents>,
    mut steering: Steering,
    mut hold: ResMut<RestartHold>,
    mut next: ResMut<NextState<Phase>>,
    phase: Res<State<Phase>>,
    matches: Query<(), With<Match>>,
) {
    use Phase::*;

    while let Some(intent) = intents.take() {
        match (**phase, intent.action) {
            (Ready, Action::Steer(direction)) => {
                steering.press(direction, intent.device);
                next.set(Running);
            }
            (Running | Countdown, Action::Pause | Action::Back) => next.set(Paused),
            (Paused, Action::Pause | Action::Back | Action::Confirm) => next.set(Countdown),
            (Over, Action::Confirm | Action::Restart) => commands.queue(play_again),
            (Running | Countdown, Action::Steer(direction)) => {
                steering.press(direction, intent.device);
                continue;
            }
            (Running | Countdown, _) if let Some((pair, turn)) = intent.paired_turn() => {
                steering.press(turn, pair);
                continue;
            }
            // In a match, whoever was losing could use it. The pause menu has it.
            (Running | Countdown | Paused, Action::Restart) if matches.is_empty() => {
                hold.begin();
                continue;
            }
            _ => continue,
        }
        intents.hold_over();
    }
}

/// Stops the clock, if it runs.
pub(crate) fn pause(phase: Res<State<Phase>>, mut next: ResMut<NextState<Phase>>) {
    if matches!(**phase, Phase::Running | Phase::Countdown) {
        next.set(Phase::Paused);
    }
}

fn pause_when_away(
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut pads: MessageReader<GamepadConnectionEvent>,
    playback: Option<Res<Playback>>,
    mut next: ResMut<NextState<Phase>>,
    phase: Res<State<Phase>>,
) {
    let unplugged = pads.read().filter(|pad| pad.disconnected()).count();
    let coming = match *next {
        NextState::Pending(coming) | NextState::PendingIfNeq(coming) => coming,
        NextState::Unchanged => **phase,
    };
    if focus_losses.read().count() + unplugged > 0
        && playback.is_none()
        && matches!(coming, Phase::Running | Phase::Countdown)
    {
        next.set(Phase::Paused);
    }
}

fn notice_end(
    mut next: ResMut<NextState<Phase>>,
    phase: Res<State<Phase>>,
    progress: Res<Progress>,
    slow_motions: Query<(), With<SlowMotion>>,
) {
    let is_leaving =
        matches!(*next, NextState::Pending(Phase::Idle | Phase::Ready | Phase::Untimed));
    let is_over = progress.is_over() && slow_motions.is_empty();
    if is_over && !is_leaving && !matches!(**phase, Phase::Over | Phase::Idle) {
        next.set(Phase::Over);
    }
}
