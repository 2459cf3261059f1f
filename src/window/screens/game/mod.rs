//! The panel beside a game that is played, with a file for each [`GamePanel`].
//!
//! [`GamePanel`]: crate::window::screen::GamePanel

mod actions;
mod level_finished;
mod name_tags;
mod pause;
mod playing;
mod podium;
mod puzzle;
mod ready;
mod results;
mod round_over;
mod skip;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((actions::plugin, ready::plugin, playing::plugin, pause::plugin));
    app.add_plugins((results::plugin, level_finished::plugin, round_over::plugin, puzzle::plugin));
    app.add_plugins((name_tags::plugin, skip::plugin));
}
