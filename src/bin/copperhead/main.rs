//! The game.

// No console opens behind the game.
#![windows_subsystem = "windows"]

mod flags;

use std::{
    env,
    process::{Command, Stdio},
};

use bevy::app::AppExit;
use clap::Parser;
use copperhead::{profile::Folders, window};

use crate::flags::Flags;

/// Carries an error to a copy of the game that is started only to show it.
const NOTICE: &str = "COPPERHEAD_NOTICE";

fn main() -> AppExit {
    window::restart_with_lean_heap();
    let flags = Flags::try_parse().unwrap_or_else(|usage| flags::refuse(&usage));
    match flags.launch() {
        Ok(mut launch) => {
            launch.folders = Folders::of_user();
            launch.notices.extend(env::var(NOTICE));
            launch.run()
        }
        Err(cause) => {
            if !window::alert(&format!("error: {cause}")) {
                show_in_game(&cause);
            }
            AppExit::error()
        }
    }
}

/// For a desktop with no program for dialogs. This copy still ends at once, as a script expects.
fn show_in_game(cause: &str) {
    if let Ok(mut game) = env::current_exe().map(Command::new) {
        game.env(NOTICE, cause).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        game.spawn().ok();
    }
}
