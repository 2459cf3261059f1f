//! What the panel says of the game in hand: only what matters in that game.

mod awards;
pub(super) mod goal;
mod medal_track;
mod panel;
pub(super) mod pieces;
pub(super) mod puzzle;
mod readouts;
pub(super) mod rush;
mod scoreboard;

use bevy::prelude::*;

pub(super) use self::{
    awards::Wear,
    panel::{Hud, spawn_restart_meter},
    readouts::Readout,
};
use super::FrameSet;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((readouts::plugin, awards::plugin, rush::plugin, puzzle::plugin));
    app.add_systems(Update, medal_track::follow_game.in_set(FrameSet::Readouts));
    app.add_systems(
        Update,
        scoreboard::dim_the_dead.after(FrameSet::Screen).before(FrameSet::Readouts),
    );
}
