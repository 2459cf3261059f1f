//! In mid-game the restart key must be held, since it lies beside WASD.

use std::time::Duration;

use bevy::prelude::*;

use super::{CampaignLevel, Phase, play_again};
use crate::{
    input::{InputSet, KeyboardLayout, RESTART_BUTTON},
    profile::{KeyUse, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RestartHold>();
    app.add_systems(PreUpdate, time_hold.in_set(InputSet::Game));
}

const HOLD: Duration = Duration::from_millis(500);
/// A level is begun again at the first wasted step. This is still longer than a slip of the finger.
const HOLD_IN_CAMPAIGN: Duration = Duration::from_millis(250);

#[derive(Resource, Default)]
pub(crate) struct RestartHold {
    held_for: Option<Duration>,
    /// The frame of the press may be long, and most of it passed before the press.
    is_new: bool,
    is_in_campaign: bool,
}

impl RestartHold {
    pub(super) fn begin(&mut self) {
        *self = Self { held_for: Some(Duration::ZERO), is_new: true, ..*self };
    }

    /// How near the restart is, from 0 to 1, while the key is held.
    pub fn fraction(&self) -> Option<f32> {
        self.held_for.map(|time| time.div_duration_f32(self.needed()))
    }

    fn needed(&self) -> Duration {
        if self.is_in_campaign { HOLD_IN_CAMPAIGN } else { HOLD }
    }
}

pub(super) fn time_hold(
    mut commands: Commands,
    mut hold: ResMut<RestartHold>,
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
    levels: Query<(), With<CampaignLevel>>,
    settings: Res<Settings>,
    layout: Res<KeyboardLayout>,
    phase: Res<State<Phase>>,
    time: Res<Time>,
) {
    let Some(held_for) = hold.held_for else {
        return;
    };
    let is_down = keys.pressed(layout.bindings(&settings.keys).key(KeyUse::Restart))
        || pads.iter().any(|pad| pad.pressed(RESTART_BUTTON));
    let in_game = matches!(**phase, Phase::Running | Phase::Countdown | Phase::Paused);
    let held_for =
        if std::mem::take(&mut hold.is_new) { held_for } else { held_for + time.delta() };

    hold.held_for = Some(held_for).filter(|_| is_down && in_game);
    hold.is_in_campaign = !levels.is_empty();
    let needed = hold.needed();
    if hold.held_for.take_if(|time| *time >= needed).is_some() {
        commands.queue(play_again);
    }
}
