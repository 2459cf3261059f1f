//! Games left in the middle. Each is a replay in a file of its own, so that neither a new game
//! nor a second copy of Copperhead can take its place.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::{
    Folders, Notices,
    files::{self, FileError},
};
use crate::replay::{Replay, ReplayError};

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    let games = load(world.resource(), world.resource());
    app.insert_resource(UnfinishedGames(games));
}

/// Oldest first.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct UnfinishedGames(Vec<Unfinished>);

#[derive(Clone)]
pub(crate) struct Unfinished {
    /// The name of its file.
    pub id: String,
    pub replay: Arc<Replay>,
}

impl Unfinished {
    pub fn save(self, folders: &Folders) -> impl FnOnce(&Notices) -> Result<(), FileError> + use<> {
        let path = path_of(&self.id, folders);
        move |_| files::write(&path, &self.replay.to_bytes())
    }

    /// Once its score is safely on the disk.
    pub(super) fn remove(id: &str, folders: &Folders) {
        fs::remove_file(path_of(id, folders)).ok();
    }

    /// Keeps a game that cannot be continued under another name, and says why.
    pub fn set_aside(id: &str, cause: &ReplayError, folders: &Folders, notices: &Notices) {
        let kept = files::set_aside(&path_of(id, folders))
            .map(|kept| format!("It is kept as {}", kept.display()));
        let kept = kept.unwrap_or_else(|error| error.to_string());
        notices.tell(format!("An unfinished game cannot be continued, because {cause}. {kept}."));
    }
}

fn path_of(id: &str, folders: &Folders) -> PathBuf {
    folders.unfinished().join(format!("{id}.replay"))
}

fn load(folders: &Folders, notices: &Notices) -> Vec<Unfinished> {
    let read = |path: &Path| {
        let id = path.file_name()?.to_str()?.strip_suffix(".replay")?.to_owned();
        match Replay::load(path) {
            Ok(replay) => return Some(Unfinished { id, replay: Arc::new(replay) }),
            Err(cause @ (ReplayError::Newer(_) | ReplayError::Io(_))) => {
                notices.tell(format!("{} is left as it is, because {cause}.", path.display()));
            }
            Err(cause) => Unfinished::set_aside(&id, &cause, folders, notices),
        }
        None
    };
    let entries = fs::read_dir(folders.unfinished()).into_iter().flatten().flatten();
    let mut games: Vec<Unfinished> = entries.filter_map(|entry| read(&entry.path())).collect();
    games.sort_by_key(|game| game.replay.header.date);
    games
}
