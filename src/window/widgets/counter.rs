//! A number that counts up to its value.

use bevy::prelude::*;

use super::{Words, transition::Tween};
use crate::profile::Settings;

#[derive(Component)]
#[require(Words)]
pub(in crate::window) struct Counter {
    from: u64,
    /// `None` until it has a value, which it then shows at once.
    to: Option<u64>,
    change: Tween,
}

impl Default for Counter {
    fn default() -> Self {
        Self { from: 0, to: None, change: Tween::new(Self::STEP_SECONDS) }
    }
}

impl Counter {
    const STEP_SECONDS: f32 = 0.25;
    const TALLY_SECONDS: f32 = 0.6;

    /// It starts from nothing.
    pub fn tally(to: u64) -> Self {
        Self { from: 0, to: Some(to), change: Tween::new(Self::TALLY_SECONDS) }
    }

    pub fn set(&mut self, value: u64) {
        if self.to != Some(value) {
            let from = self.to.map_or(value, |_| self.shown().min(value));
            *self = Self { from, to: Some(value), ..default() };
        }
    }

    /// It is one on its way from the start, so that a single point shows in its own frame.
    fn shown(&self) -> u64 {
        let gap = self.to.unwrap_or(self.from) - self.from;
        self.from + ((gap as f64 * f64::from(self.change.eased())) as u64 + 1).min(gap)
    }
}

pub(super) fn count(
    mut counters: Query<(&mut Counter, &mut Words)>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    for (mut counter, mut words) in &mut counters {
        counter.change.tick(&time);
        let value = counter.to.filter(|_| settings.reduced_motion);
        words.set_if_neq(Words(value.unwrap_or(counter.shown()).into()));
    }
}
