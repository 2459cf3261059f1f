//! Who plays in a match, and by which rules.

mod arenas;
mod joining;
mod page;
mod rules;
mod seat;
mod tiles;

use bevy::prelude::*;

pub(super) use self::arenas::UseLevel;
use crate::{versus::Lobby, window::widgets::bindings};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((bindings::<Lobby>, page::plugin, tiles::plugin, seat::plugin));
    app.add_plugins((joining::plugin, rules::plugin, arenas::plugin));
}
