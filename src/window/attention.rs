//! Whether the player is there, and what they hold.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowFocused},
};

use super::pointer::PointerMotion;
use crate::{
    input::{Device, InputSet, Intents},
    profile::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastDevice>().init_resource::<DemoDelta>();
    app.add_systems(PreUpdate, (track_device, track_absence).chain().in_set(InputSet::Observe));
}

/// What plays by itself stops this long after the last input,
const SETTLES_AFTER: Duration = Duration::from_secs(15);
/// and slows down for this long before that.
const SLOWING: Duration = Duration::from_millis(1500);
/// The first frame after a sleep is long, and nobody saw it pass.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// Hints are for this one.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum LastDevice {
    #[default]
    Keyboard,
    Pad,
    Mouse,
}

/// How much time passes in this frame for what plays by itself. `None` once it has settled.
#[derive(Resource, Default, Deref)]
pub(super) struct DemoDelta(Option<Duration>);

fn track_device(mut last: ResMut<LastDevice>, intents: Res<Intents>, motion: Res<PointerMotion>) {
    let device = intents.iter().last().map(|intent| match intent.device {
        Device::Keys(_) | Device::Pair(_) | Device::Keyboard => LastDevice::Keyboard,
        Device::Pad(_) => LastDevice::Pad,
        Device::Pointer => LastDevice::Mouse,
    });
    // A nudge of the desk must not take the keys' hints away, so pointing does not count.
    if let Some(device) = device.or(motion.has_clicked.then_some(LastDevice::Mouse)) {
        last.set_if_neq(device);
    }
}

fn track_absence(
    mut delta: ResMut<DemoDelta>,
    mut unattended: Local<Duration>,
    mut focus: MessageReader<WindowFocused>,
    window: Single<&Window, With<PrimaryWindow>>,
    intents: Res<Intents>,
    motion: Res<PointerMotion>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let has_input = !intents.is_empty() || motion.has_moved || motion.has_clicked;
    let is_back = focus.read().count() > 0;
    *unattended = if has_input || is_back { Duration::ZERO } else { *unattended + time.delta() };

    let left = SETTLES_AFTER.saturating_sub(*unattended);
    let pace = EaseFunction::SmoothStep.sample_clamped(left.div_duration_f32(SLOWING));
    let is_lively = window.focused && !settings.reduced_motion && !left.is_zero();
    delta.0 = is_lively.then(|| time.delta().min(LONGEST_FRAME).mul_f32(pace));
}
