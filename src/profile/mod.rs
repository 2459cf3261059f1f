//! What is kept on disk for a player.

mod bindings;
mod campaign;
mod disk;
mod files;
mod folders;
mod scores;
mod settings;
mod shelf;
mod unfinished;

use bevy::prelude::*;

pub use disk::Notices;
pub use files::FileError;
pub use folders::Folders;
pub use scores::{GameRecord, ScoreBook};

pub(crate) use bindings::{Bindings, KeyUse, key_label};
pub(crate) use campaign::Campaign;
pub(crate) use disk::Disk;
pub(crate) use scores::{Change, SPLITS, Scores, Table, new_id};
pub(crate) use settings::{Bounded, PlayerName, Settings, SettingsFile, WindowSize};
pub(crate) use shelf::Shelved;
pub(crate) use unfinished::{Unfinished, UnfinishedGames};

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
    }
}
