//! Everything that needs no window.

mod autoplay;
mod failure;
mod level;
mod moves;
mod progress;
mod replay;
mod scores;

use std::{io, process::ExitCode};

use clap::Parser;

/// Copperhead without a window.
#[derive(Parser)]
#[command(name = "copperhead-cli", version)]
enum Command {
    Moves(moves::Moves),
    Replay(replay::Rerun),
    Scores(scores::Scores),
    Autoplay(autoplay::Autoplay),
    Level(level::Inspect),
}

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let result = match Command::parse() {
        Command::Moves(command) => command.run(out),
        Command::Replay(command) => command.run(out),
        Command::Scores(command) => command.run(out),
        Command::Autoplay(command) => command.run(out),
        Command::Level(command) => command.run(out),
    };
    result.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
