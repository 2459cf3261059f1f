//! `copperhead-cli share`

use std::{io::Write, path::PathBuf};

use clap::Args;
use copperhead::{FileKind, Shared, replay::Replay};
use serde_json::json;

use crate::{failure::Failure, level, progress};

/// Print the code of a replay or a level: one word, to paste into a chat
#[derive(Args)]
pub struct Share {
    /// A replay or a level
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Share {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let refuse = |cause| Failure::file("share", &self.file, cause);
        let (kind, shared) = match FileKind::of(&self.file) {
            FileKind::Replay => ("game", Shared::Game(Replay::load(&self.file).map_err(refuse)?)),
            _ => ("level", Shared::Level(level::load(&self.file)?)),
        };
        let code = shared.to_code().map_err(|cause| Failure::file("share", &self.file, cause))?;
        // Whoever gets the code would be told this, and could do nothing about it.
        if let Shared::Game(replay) = &shared {
            replay.check(progress::reporter("Checking", replay.summary().steps)).map_err(refuse)?;
        }
        if self.json {
            return Ok(writeln!(out, "{}", json!({ "code": code, "kind": kind }))?);
        }
        Ok(writeln!(out, "{code}")?)
    }
}
