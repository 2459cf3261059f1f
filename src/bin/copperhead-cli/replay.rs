//! `copperhead-cli replay`

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use clap::Args;
use copperhead::{
    Direction, FileKind, Theme,
    replay::{Replay, ReplayError},
};
use serde_json::json;

use crate::{failure::Failure, progress};

/// Play a .replay file or a file that holds a code, and print how it ends
#[derive(Args)]
pub struct Rerun {
    /// A .replay file, or any text with a game's code in it
    file: PathBuf,
    /// Also write the game as an animation
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
    /// The animation's look: copper, meadow, lcd or high-contrast
    #[arg(long, value_name = "NAME", requires = "gif")]
    theme: Option<Theme>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Rerun {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let refuse = |cause| Failure::file("play", &self.file, cause);
        let replay =
            Replay::load(&self.file).map_err(|cause| match FileKind::in_file(&self.file) {
                Some(FileKind::Level) => Failure::file(
                    "play",
                    &self.file,
                    "it is a level, so use \"copperhead-cli level\"",
                ),
                _ => refuse(cause),
            })?;
        if let Some(path) = &self.gif {
            self.check_writable(path).map_err(|cause| Failure::file("write", path, cause))?;
        }
        replay.check(progress::reporter("Checking", replay.summary().steps)).map_err(refuse)?;
        if let Some(path) = &self.gif {
            self.animate(&replay, path).map_err(|cause| Failure::file("write", path, cause))?;
        }

        let summary = replay.summary();
        if !self.json {
            let player = if replay.player().is_empty() { "" } else { ", played by " };
            return Ok(writeln!(
                out,
                "{}{player}{}\n{summary}",
                replay.setup().rules,
                replay.player()
            )?);
        }
        let snake = |seat: usize| {
            let moves: String = replay.moves(seat).map(Direction::letter).collect();
            let snake = summary.snakes[seat];
            json!({ "score": snake.score, "length": snake.length, "hit": snake.hit, "moves": moves })
        };
        let mut result = snake(0);
        result["steps"] = json!(summary.steps);
        result["outcome"] = summary.outcome.map_or(json!("unfinished"), |outcome| json!(outcome));
        result["player"] = json!(replay.player());
        if summary.snakes.len() > 1 {
            result["snakes"] = (0..summary.snakes.len()).map(snake).collect();
            result["winners"] = json!(summary.winners());
        }
        Ok(writeln!(out, "{result}")?)
    }

    /// Finds out before the work, which can take a minute.
    fn check_writable(&self, path: &Path) -> io::Result<()> {
        if fs::canonicalize(path).is_ok_and(|it| fs::canonicalize(&self.file).ok() == Some(it)) {
            return Err(io::Error::other("that is the replay itself"));
        }
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() => Ok(()),
            _ => AtomicWriteFile::open(path)?.discard(),
        }
    }

    fn animate(&self, replay: &Replay, path: &Path) -> Result<(), ReplayError> {
        let mut gif = Vec::new();
        replay.write_gif(
            &mut gif,
            self.theme,
            progress::reporter("Drawing", replay.summary().steps),
        )?;
        // A pipe or a device is written to, and never replaced.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Ok(fs::write(path, gif)?);
        }
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(&gif)?;
        Ok(file.commit()?)
    }
}
