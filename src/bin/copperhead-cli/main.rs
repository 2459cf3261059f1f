//! Everything that needs no window.

mod failure;
mod moves;

use std::{io, process::ExitCode};

use clap::Parser;

/// Copperhead without a window.
#[derive(Parser)]
#[command(name = "copperhead-cli", version)]
enum Command {
    Moves(moves::Moves),
}

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let result = match Command::parse() {
        Command::Moves(command) => command.run(out),
    };
    result.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
