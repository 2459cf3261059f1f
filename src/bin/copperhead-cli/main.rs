//! Everything that needs no window.

mod autoplay;
mod command;
mod failure;
mod level;
mod moves;
mod progress;
mod replay;
mod scores;
mod share;
mod solve;
mod threads;
mod versus;

use std::{io, process::ExitCode};

use clap::Parser;

use crate::command::Command;

fn main() -> ExitCode {
    let result = Command::parse().run(&mut io::stdout().lock());
    result.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
