//! What is kept on disk for a player.

mod bindings;
mod campaign;
mod claim;
mod collection;
mod disk;
mod draft;
mod export;
mod file_error;
mod files;
mod folders;
mod json;
mod lobby;
mod notices;
mod puzzles;
mod saved_level;
mod scores;
mod settings;
mod step_records;
mod unfinished;

use bevy::prelude::*;

pub use file_error::FileError;
pub use folders::Folders;
pub use notices::Notices;
pub use scores::{GameRecord, ScoreBook};

pub(crate) use bindings::{Bindings, KeyUse, us_label};
pub(crate) use campaign::Campaign;
pub(crate) use claim::Claim;
pub(crate) use collection::Collection;
pub(crate) use disk::{Disk, DiskHandle, Subject};
pub(crate) use draft::DraftFile;
pub(crate) use export::export;
pub(crate) use puzzles::PuzzleProgress;
pub(crate) use saved_level::SavedLevel;
pub(crate) use scores::{Change, SPLITS, Scores, Table, new_id};
pub(crate) use settings::{Bounded, MonitorName, PlayerName, Settings, SettingsFile};
pub(crate) use unfinished::{Claimed, Unfinished, UnfinishedGames};

/// Loads a player's files, and saves them as they change, off the main thread.
///
/// Without it a game plays with the default settings and keeps nothing.
pub struct ProfilePlugin {
    folders: Folders,
}

impl ProfilePlugin {
    /// Keeps everything in these folders.
    pub fn new(folders: Folders) -> Self {
        Self { folders }
    }
}

impl Plugin for ProfilePlugin {
    fn build(&self, app: &mut App) {
        let notices = app.world_mut().get_resource_or_init::<Notices>().clone();
        app.insert_resource(Disk::start(notices)).insert_resource(self.folders.clone());
        app.add_plugins((settings::plugin, scores::plugin, unfinished::plugin, campaign::plugin));
        app.add_plugins((collection::plugin, puzzles::plugin, lobby::plugin));
    }
}
