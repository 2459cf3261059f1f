//! Which steps are news.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::rules::{Progress, Setup};

/// More steps than this in one frame are a seek, or a replay at speed.
const MOST_STEPS: u64 = 2;

/// What happened before a game was continued, or while a seek skipped it, is no news.
#[derive(SystemParam)]
pub(super) struct FreshSteps<'w, 's> {
    progress: Res<'w, Progress>,
    setup: Res<'w, Setup>,
    last_step: Local<'s, u64>,
}

impl FreshSteps<'_, '_> {
    /// The last step that is no news, if there is a later one. Each step is news once.
    pub fn take(&mut self) -> Option<u64> {
        let now = self.progress.steps;
        let told = std::mem::replace(&mut *self.last_step, now).max(now.saturating_sub(MOST_STEPS));
        (told < now && !self.setup.is_changed()).then_some(told)
    }
}
