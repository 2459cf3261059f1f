//! What is kept on disk for a player.

mod bindings;
mod disk;
mod files;
mod folders;
mod settings;

use bevy::prelude::*;

pub use folders::Folders;

pub(crate) use bindings::{Bindings, KeyUse, key_label};
pub(crate) use disk::{Disk, Notices};
pub(crate) use settings::{Bounded, Settings, SettingsFile, WindowSize};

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
        app.add_plugins(settings::plugin);
    }
}
