//! A puzzle is played with no clock. What the player asks for waits in a queue, and is carried out
//! as soon as the last step has been shown.

mod command;
mod controls;
mod pace;
mod start;

use bevy::prelude::*;

use self::command::PuzzleQueue;
pub(crate) use self::{
    command::{PuzzleCommand, PuzzleEvent},
    controls::PuzzleControls,
    pace::PuzzleMotion,
    start::{Par, Puzzle},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((start::plugin, controls::plugin, command::plugin));
}
