//! Sending a game or a level to someone, and opening what someone has sent.

mod gif;
mod received;
mod sending;

use bevy::prelude::*;

pub(super) use received::{KeepLevel, Receive};
pub(super) use sending::{Share, ShareReplayFile};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((gif::plugin, received::plugin, sending::plugin));
}
