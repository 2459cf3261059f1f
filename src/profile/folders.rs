//! Where a player's files are.

use std::{env, path::PathBuf};

use bevy::prelude::*;
use directories::ProjectDirs;

/// The folders that hold settings and everything else that is kept.
#[derive(Resource, Debug, Clone)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// One folder for everything. It is made when there is something to keep.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        // An opened level is known by its whole path, which is compared with these.
        let data = std::path::absolute(&folder).unwrap_or(folder);
        Self { config: data.clone(), data }
    }

    /// The folder named by `COPPERHEAD_HOME`, or else the platform's own for settings and data.
    /// `None` if the user has no home folder.
    pub fn of_user() -> Option<Self> {
        if let Some(home) = env::var_os("COPPERHEAD_HOME").filter(|home| !home.is_empty()) {
            return Some(Self::at(home));
        }
        let platform = ProjectDirs::from("", "", "Copperhead")?;
        Some(Self { config: platform.config_dir().into(), data: platform.data_dir().into() })
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// Where the player's own levels go.
    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// Where GIFs and copies of files go, to be sent to someone.
    pub(super) fn shared(&self) -> PathBuf {
        self.data.join("shared")
    }

    pub(super) fn draft(&self, number: u32) -> PathBuf {
        self.data.join(if number == 0 {
            "draft.level".into()
        } else {
            format!("draft-{number}.level")
        })
    }

    pub(super) fn campaign(&self) -> PathBuf {
        self.data.join("campaign.json")
    }

    pub(super) fn puzzles(&self) -> PathBuf {
        self.data.join("puzzles.json")
    }

    pub(super) fn lobby(&self) -> PathBuf {
        self.data.join("lobby.json")
    }

    pub(super) fn progress(&self) -> PathBuf {
        self.data.join("progress.json")
    }

    pub(super) fn scores(&self) -> PathBuf {
        self.data.join("scores.jsonl")
    }

    pub(super) fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub(super) fn unfinished(&self) -> PathBuf {
        self.data.join("unfinished")
    }

    pub(super) fn unfinished_game(&self, id: &str) -> PathBuf {
        self.unfinished().join(format!("{id}.replay"))
    }

    pub(super) fn lock_of(&self, id: &str) -> PathBuf {
        self.data.join("locks").join(format!("{id}.lock"))
    }
}
