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
    app.add_systems(First, notice_finished.after(MessageUpdateSystems));
}

/// It counts as changed when some have become ready.
#[derive(Resource, Default)]
pub(crate) struct Challenges {
    days: BTreeMap<Date, Arc<OnceLock<DailyChallenge>>>,
    threads: Vec<JoinHandle<()>>,
}

impl Challenges {
    /// Begins on those that have not been asked for yet.
    pub fn prepare(&mut self, days: impl IntoIterator<Item = Date>) {
        let mut new = BTreeMap::new();
        for day in days {
            self.days.entry(day).or_insert_with(|| Arc::clone(new.entry(day).or_default()));
        }
        if !new.is_empty() {
            self.threads.push(thread::spawn(move || {
                for (day, slot) in new {
                    slot.get_or_init(|| DailyChallenge::of(day));
                }
            }));
        }
    }

    pub fn ready(&self, day: Date) -> Option<&DailyChallenge> {
        self.days.get(&day)?.get()
    }

    /// For a game that begins now. If it was not prepared, this takes a moment.
    pub fn wait_for(&mut self, day: Date) -> &DailyChallenge {
        self.days.entry(day).or_default().get_or_init(|| DailyChallenge::of(day))
    }
}

fn notice_finished(mut challenges: ResMut<Challenges>) {
    if challenges.threads.iter().any(JoinHandle::is_finished) {
        challenges.threads.retain(|thread| !thread.is_finished());
    }
}
