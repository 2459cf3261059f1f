//! The time that is left, and the pace.

use std::time::Duration;

use bevy::prelude::*;

use super::{Perk, Rush};
use crate::rules::{Outcome, Progress, RestockSet, RuleSet, Setup, StepSet};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.add(StepSet::Score, call_time);
    rules.restock(RestockSet::Review, set_pace);
}

/// What that perk adds for a clean line, and in all, so that the game does end.
pub(super) const OVERTIME: Duration = Duration::from_millis(400);
const MOST_OVERTIME: Duration = Duration::from_secs(45);
const QUICKEST_STEP: Duration = Duration::from_millis(45);

/// How many percent shorter a step is for each multiplier.
const PER_MULTIPLIER: u32 = 4;
/// What a step takes, in percent of what it otherwise would.
const TURBO: u32 = 82;
const CRUISE: u32 = 115;
const WHILE_READING: u32 = 300;

impl Rush {
    pub const LENGTH: Duration = Duration::from_secs(180);
    /// These are counted down.
    pub const LAST_SECONDS: Duration = Duration::from_secs(10);

    pub fn time_left(&self, progress: &Progress) -> Duration {
        let allowed = Self::LENGTH + self.time_won.min(MOST_OVERTIME);
        allowed.saturating_sub(progress.time + self.time_lost)
    }

    /// Counting the one that has begun.
    pub fn seconds_left(&self, progress: &Progress) -> u32 {
        crate::text::seconds_left(self.time_left(progress))
    }
}

fn call_time(mut progress: ResMut<Progress>, rush: Res<Rush>) {
    if rush.time_left(&progress).is_zero() && !progress.is_over() {
        progress.outcome = Some(Outcome::TimeUp);
    }
}

fn set_pace(mut progress: ResMut<Progress>, rush: Res<Rush>, setup: Res<Setup>) {
    let is_reading = rush.offer.as_ref().is_some_and(|offer| offer.slows(progress.steps));
    let factors = [
        Some(100 - PER_MULTIPLIER * (rush.chain.multiplier() - 1)),
        rush.has(Perk::Turbo).then_some(TURBO),
        rush.has(Perk::Cruise).then_some(CRUISE),
        is_reading.then_some(WHILE_READING),
    ];
    let scale = |time: Duration, percent| time * percent / 100;
    let step_time = factors.into_iter().flatten().fold(setup.rules.speed.step_time(), scale);
    progress.step_time = step_time.max(QUICKEST_STEP);
}
