//! Each day's ghost and medals, worked out on another thread before they are needed.

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
    thread::{self, JoinHandle},
};

use bevy::{ecs::message::MessageUpdateSystems, prelude::*};
use jiff::civil::Date;

use crate::daily::DailyChallenge;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Challenges>();
    app.add_systems(First, work_on_next.after(MessageUpdateSystems));
}

/// It counts as changed when one has become ready.
#[derive(Resource, Default)]
pub(crate) struct Challenges {
    days: BTreeMap<Date, Arc<OnceLock<DailyChallenge>>>,
    /// The last is the next.
    wanted: Vec<Date>,
    /// Not a task, since the pool's one thread on a small machine is for computer players.
    thread: Option<JoinHandle<()>>,
}

impl Challenges {
    /// It goes ahead of those that were asked for before.
    pub fn prepare(&mut self, day: Date) {
        if !self.days.contains_key(&day) {
            self.wanted.retain(|&it| it != day);
            self.wanted.push(day);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.thread.is_some() || !self.wanted.is_empty()
    }

    pub fn ready(&self, day: Date) -> Option<&DailyChallenge> {
        self.days.get(&day)?.get()
    }

    /// For a game that begins now. If it was not prepared, this takes a moment.
    pub fn get_or_compute(&mut self, day: Date) -> &DailyChallenge {
        self.days.entry(day).or_default().get_or_init(|| DailyChallenge::of(day))
    }
}

pub(super) fn work_on_next(mut challenges: ResMut<Challenges>) {
    if challenges.thread.as_ref().is_some_and(JoinHandle::is_finished) {
        challenges.thread = None;
    }
    let challenges = challenges.bypass_change_detection();
    if challenges.thread.is_none()
        && let Some(day) = challenges.wanted.pop()
    {
        let slot = Arc::clone(challenges.days.entry(day).or_default());
        let work = move || _ = slot.get_or_init(|| DailyChallenge::of(day));
        challenges.thread = Some(thread::spawn(work));
    }
}
