//! `copperhead-cli solve`

use std::{io::Write, path::PathBuf};

use clap::{Args, value_parser};
use copperhead::puzzles::{self, POSITION_LIMIT};
use serde_json::json;

use crate::{failure::Failure, level, progress};

/// Find the shortest solution of a level with "goal: puzzle"
#[derive(Args)]
pub struct Solve {
    /// The puzzle's .level file
    file: PathBuf,
    /// Give up after searching this many positions, up to 100000000
    #[arg(
        long,
        value_name = "N",
        default_value_t = POSITION_LIMIT,
        value_parser = value_parser!(u64).range(1..=100_000_000)
    )]
    limit: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let level = level::load(&self.file)?;
        let report = progress::reporter("Searching", self.limit);
        let solution = puzzles::solve(&level.setup(0), self.limit, report)
            .map_err(|cause| Failure::file("solve", &self.file, cause))?;

        let (name, positions) = (level.name(), solution.positions);
        let (steps, moves) = (solution.moves.len(), solution.letters());
        if self.json {
            let report =
                json!({ "name": name, "steps": steps, "moves": moves, "positions": positions });
            return Ok(writeln!(out, "{report}")?);
        }
        Ok(writeln!(out, "{name}\nSteps: {steps}. Positions searched: {positions}.\n{moves}")?)
    }
}
