//! The subcommands.

use std::io::Write;

use clap::Parser;

use crate::{autoplay, failure::Failure, level, moves, replay, scores, share, solve, versus};

/// Copperhead without a window.
#[derive(Parser)]
#[command(name = "copperhead-cli", version)]
pub enum Command {
    Moves(moves::Moves),
    Replay(replay::Rerun),
    Scores(scores::Scores),
    Autoplay(autoplay::Autoplay),
    Level(level::Inspect),
    Share(share::Share),
    Solve(solve::Solve),
    Versus(versus::Versus),
}

impl Command {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        match self {
            Self::Moves(command) => command.run(out),
            Self::Replay(command) => command.run(out),
            Self::Scores(command) => command.run(out),
            Self::Autoplay(command) => command.run(out),
            Self::Level(command) => command.run(out),
            Self::Share(command) => command.run(out),
            Self::Solve(command) => command.run(out),
            Self::Versus(command) => command.run(out),
        }
    }
}
