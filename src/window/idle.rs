//! A still screen is not drawn again, and the loop sleeps until something happens.

use std::time::Duration;

use bevy::{
    a11y::AccessibilityRequested,
    input_focus::InputFocus,
    prelude::*,
    time::TimeReceiver,
    window::{PrimaryWindow, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

use super::{
    FrameSet,
    desktop::{Hidden, Recovery},
};
use crate::{
    art::{AnimationState, EditorPreview},
    input::Intents,
    play::{Phase, Playback, RestartHold},
};

pub(super) fn plugin(app: &mut App) {
    // The renderer's timestamps date from before a sleep, and would make its length arrive late.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.insert_resource(Wakefulness {
        frames: SETTLING_FRAMES,
        sleep: Duration::ZERO,
        is_sleep_unchanged: false,
    });
    app.add_systems(First, notice_waking.after(bevy::time::TimeSystems));
    app.add_systems(Update, (notice_changes, sleep_or_not).chain().in_set(FrameSet::Rest));
}

/// A change takes a few frames to pass through layout, picking and the swap chain.
const SETTLING_FRAMES: u8 = 3;
/// Pads are polled and cannot wake the loop. This is how soon a new one is noticed,
const SLEEP: Duration = Duration::from_secs(1);
/// and how soon a button is, once one is there.
const SLEEP_WITH_PAD: Duration = Duration::from_millis(25);
/// A screen reader cannot wake it either.
const SLEEP_WITH_READER: Duration = Duration::from_millis(80);
/// A window out of sight has no screen to set its pace. A game that is watched goes on at this one,
const SLEEP_WHILE_HIDDEN: Duration = Duration::from_millis(100);
/// and since not every system says when a window is covered, at this one whenever it is not in use.
const SLEEP_WHILE_AWAY: Duration = Duration::from_millis(16);

#[derive(Resource)]
pub(super) struct Wakefulness {
    frames: u8,
    /// How long the loop was last told to sleep.
    sleep: Duration,
    /// When it is told anything new, it runs one more frame at once.
    is_sleep_unchanged: bool,
}

impl Wakefulness {
    /// Keeps frames coming, for something that moves by itself.
    pub fn stay_awake(&mut self) {
        self.frames = SETTLING_FRAMES;
    }
}

/// Waking early means input, or that the window was uncovered and must be painted again.
fn notice_waking(
    mut wakefulness: ResMut<Wakefulness>,
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
) {
    let is_early = (SLEEP_WITH_PAD..wakefulness.sleep.mul_f32(0.95)).contains(&time.delta());
    if events.read().count() > 0 || is_early && wakefulness.is_sleep_unchanged {
        wakefulness.stay_awake();
    }
}

pub(super) fn notice_changes(
    mut wakefulness: ResMut<Wakefulness>,
    changed: Query<
        (),
        Or<(
            Changed<Node>,
            Changed<Text>,
            Changed<BackgroundColor>,
            Changed<UiTransform>,
            Changed<ImageNode>,
            Changed<ScrollPosition>,
        )>,
    >,
    focus: Res<InputFocus>,
    mut removed: RemovedComponents<Node>,
    animation: Res<AnimationState>,
    preview: Option<Res<EditorPreview>>,
    intents: Res<Intents>,
    hold: Res<RestartHold>,
    playback: Option<Res<Playback>>,
    phase: Res<State<Phase>>,
    next: Res<NextState<Phase>>,
) {
    if removed.read().count() > 0
        || !changed.is_empty()
        || focus.is_changed()
        || animation.is_changed()
        || preview.is_some_and(|preview| preview.is_changed())
        || !intents.is_empty()
        || hold.fraction().is_some()
        || playback.is_some_and(|playback| playback.is_seeking())
        || matches!(**phase, Phase::Running | Phase::Countdown)
        || !matches!(*next, NextState::Unchanged)
    {
        wakefulness.stay_awake();
    }
}

fn sleep_or_not(
    mut wakefulness: ResMut<Wakefulness>,
    mut camera: Single<&mut Camera>,
    winit: Option<ResMut<WinitSettings>>,
    pads: Query<(), With<Gamepad>>,
    mut meshes: Query<&mut Mesh2d>,
    window: Single<&Window, With<PrimaryWindow>>,
    hidden: Res<Hidden>,
    recovery: Option<Res<Recovery>>,
    reader: Res<AccessibilityRequested>,
) {
    let has_no_device = recovery.is_some_and(|recovery| recovery.is_under_way());
    let is_unseen = **hidden || has_no_device;
    if hidden.is_changed() || has_no_device {
        wakefulness.stay_awake();
    }
    let is_awake = wakefulness.frames > 0;
    wakefulness.frames = wakefulness.frames.saturating_sub(1);
    let last_sleep = wakefulness.sleep;
    wakefulness.sleep = match is_awake {
        true if is_unseen => SLEEP_WHILE_HIDDEN,
        true if !window.focused => SLEEP_WHILE_AWAY,
        true => Duration::ZERO,
        false if window.focused && !pads.is_empty() => SLEEP_WITH_PAD,
        false if reader.get() => SLEEP_WITH_READER,
        false => SLEEP,
    };
    wakefulness.is_sleep_unchanged = wakefulness.sleep == last_sleep;
    // Without an active camera nothing is rendered, so a wake-up costs next to nothing.
    let is_drawn = is_awake && !is_unseen;
    if camera.is_active != is_drawn {
        camera.is_active = is_drawn;
        // The renderer forgets what an inactive camera saw, and queues only meshes that changed.
        meshes.iter_mut().for_each(|mut mesh| mesh.set_changed());
    }
    if let Some(mut winit) = winit {
        let sleeping = UpdateMode::reactive_low_power(wakefulness.sleep);
        let mode = if wakefulness.sleep.is_zero() { UpdateMode::Continuous } else { sleeping };
        *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}
