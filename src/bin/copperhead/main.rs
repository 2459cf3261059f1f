//! The game.

mod flags;

use bevy::app::AppExit;
use clap::Parser;
use copperhead::{profile::Folders, window::Launch};

use crate::flags::Flags;

fn main() -> AppExit {
    let flags = Flags::parse();
    let mut launch = Launch::default();
    launch.opening = match flags.opening() {
        Ok(opening) => opening,
        Err(cause) => {
            eprintln!("error: {cause}");
            return AppExit::error();
        }
    };
    launch.folders = Folders::of_user();
    launch.theme = flags.theme;
    launch.mute = flags.mute;
    launch.run()
}
