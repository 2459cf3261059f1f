//! Short eased changes. They are only drawn: a screen takes input from its first frame.

use bevy::prelude::*;

use crate::profile::Settings;

const SLIDE_SECONDS: f32 = 0.18;
const SLIDE: f32 = 18.0;
/// The first frame after a sleep is long, and would be the only one.
const LONGEST_TICK: f32 = 0.04;

pub(super) struct Tween {
    seconds: f32,
    elapsed: f32,
}

impl Tween {
    pub fn new(seconds: f32) -> Self {
        Self { seconds, elapsed: 0.0 }
    }

    pub fn tick(&mut self, time: &Time<Real>) {
        self.elapsed = self.seconds.min(self.elapsed + time.delta_secs().min(LONGEST_TICK));
    }

    /// From 0 to 1.
    pub fn part(&self) -> f32 {
        self.elapsed / self.seconds
    }

    /// From 0 to 1, quickly at first.
    pub fn eased(&self) -> f32 {
        EaseFunction::CubicOut.sample_clamped(self.part())
    }
}

/// It comes in from the side.
#[derive(Component)]
pub(in crate::window) struct SlidesIn(Tween);

impl Default for SlidesIn {
    fn default() -> Self {
        Self(Tween::new(SLIDE_SECONDS))
    }
}

pub(super) fn slide(
    mut nodes: Query<(&mut SlidesIn, &mut UiTransform)>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    for (mut slide, mut transform) in &mut nodes {
        slide.0.tick(&time);
        let left = if settings.reduced_motion { 0.0 } else { 1.0 - slide.0.eased() };
        // In whole units, since text between pixels shimmers.
        let offset = Val2::px((SLIDE * left).round(), 0.0);
        transform.set_if_neq(UiTransform::from_translation(offset));
    }
}
