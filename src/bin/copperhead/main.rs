//! The game.

// No console opens behind the game.
#![windows_subsystem = "windows"]

mod flags;

use bevy::app::AppExit;
use clap::Parser;
use copperhead::{
    profile::Folders,
    window::{self, Launch},
};

use crate::flags::Flags;

fn main() -> AppExit {
    let flags = Flags::try_parse().unwrap_or_else(|usage| flags::refuse(&usage));
    let mut launch = Launch::default();
    launch.opening = match flags.opening() {
        Ok(opening) => opening,
        Err(cause) => window::exit_saying(&format!("error: {cause}"), 1),
    };
    launch.folders = Folders::of_user();
    launch.theme = flags.theme;
    launch.mute = flags.mute;
    launch.run()
}
