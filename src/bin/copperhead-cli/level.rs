//! `copperhead-cli level`

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use clap::Args;
use copperhead::{FileKind, levels::LevelFile, rules::BoardSize};
use serde_json::json;

use crate::failure::{Failure, warn};

/// Check a .level, .nsnake or .gnl file, or one that holds a code, and draw it as text
#[derive(Args)]
pub struct Inspect {
    /// A .level, .nsnake or .gnl file, or any text with a level's code in it
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Inspect {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let level = load(&self.file)?;
        let LevelFile { rules, author, hint, .. } = &level;
        let (name, walls, starts) = (level.name(), level.walls().len(), level.starts().len());
        if self.json {
            let BoardSize { width, height } = rules.size;
            let mut report = json!({ "name": name, "width": width, "height": height, "walls": walls, "starts": starts });
            for (key, text) in [("author", author), ("hint", hint)] {
                if !text.is_empty() {
                    report[key] = json!(text);
                }
            }
            return Ok(writeln!(out, "{report}")?);
        }
        writeln!(out, "{name}: {rules}")?;
        for (label, text) in [("Author", author), ("Hint", hint)] {
            if !text.is_empty() {
                writeln!(out, "{label}: {text}")?;
            }
        }
        Ok(write!(out, "Walls: {walls}. Starts: {starts}.\n\n{}", level.picture())?)
    }
}

/// Reads a level, and prints its warnings.
pub fn load(path: &Path) -> Result<LevelFile, Failure> {
    let level = LevelFile::load(path).map_err(|error| match FileKind::in_file(path) {
        Some(FileKind::Replay) => {
            Failure::file("read", path, "it is a replay, so use \"copperhead-cli replay\"")
        }
        _ => Failure::File(error.to_string()),
    })?;
    level.warnings().iter().for_each(warn);
    Ok(level)
}
