//! The day in UTC, so that it turns at one moment for all.

use bevy::{ecs::message::MessageUpdateSystems, prelude::*};
use jiff::{Timestamp, civil::Date, tz::TimeZone};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Today::at(Timestamp::now()));
    let follow = follow_clock.after(MessageUpdateSystems);
    #[cfg(test)]
    let follow = follow.run_if(not(resource_exists::<StoppedClock>));
    app.add_systems(First, follow);
}

const MINUTES_IN_DAY: u16 = 24 * 60;

/// It changes once a minute.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub(crate) struct Today {
    pub date: Date,
    /// Counting the one that has begun.
    pub minutes_left: u16,
}

/// A test sets [`Today`] itself.
#[cfg(test)]
#[derive(Resource)]
pub(crate) struct StoppedClock;

impl Today {
    pub fn at(moment: Timestamp) -> Self {
        let now = TimeZone::UTC.to_datetime(moment);
        let minutes = now.hour() as u16 * 60 + now.minute() as u16;
        Self { date: now.date(), minutes_left: MINUTES_IN_DAY - minutes }
    }
}

pub(super) fn follow_clock(mut today: ResMut<Today>) {
    today.set_if_neq(Today::at(Timestamp::now()));
}
