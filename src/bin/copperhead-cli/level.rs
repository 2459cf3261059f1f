//! `copperhead-cli level`

use std::{io::Write, path::PathBuf};

use clap::Args;
use copperhead::levels::LevelFile;
use serde_json::json;

use crate::failure::Failure;

/// Check a .level, .nsnake or .gnl file, and draw it as text
#[derive(Args)]
pub struct Inspect {
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Inspect {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let level =
            LevelFile::load(&self.file).map_err(|error| Failure::File(error.to_string()))?;
        let (name, size, walls, starts) =
            (level.name(), level.rules.size, level.walls().len(), level.starts().len());
        if self.json {
            let report = json!({ "name": name, "width": size.width, "height": size.height, "walls": walls, "starts": starts });
            return Ok(writeln!(out, "{report}")?);
        }
        Ok(write!(
            out,
            "{name}: {}\nWalls: {walls}. Starts: {starts}.\n\n{}",
            level.rules,
            level.picture()
        )?)
    }
}
