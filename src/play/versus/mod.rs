//! A match: rounds between people and computer players, to a number of wins.

mod hurry;
mod rounds;
mod slow_motion;
mod standings;

use bevy::prelude::*;

pub(crate) use hurry::Hurry;
pub(crate) use slow_motion::SlowMotion;
pub(crate) use standings::Match;

use crate::versus::Lobby;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lobby>().add_plugins((slow_motion::plugin, hurry::plugin, rounds::plugin));
    app.add_observer(|pad: On<Add, Gamepad>, mut lobby: ResMut<Lobby>| lobby.find_pad(pad.entity));
    app.add_observer(|pad: On<Remove, Gamepad>, mut lobby: ResMut<Lobby>| {
        lobby.lose_pad(pad.entity)
    });
}
