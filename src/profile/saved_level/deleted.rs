//! A deleted level waits in a folder of its own, which the game never empties.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{SavedLevel, level_extension, levels_in};
use crate::{
    locale::{Phrase, phrase},
    profile::{Folders, export::free_path},
};

impl SavedLevel {
    pub fn deleted_folder(folders: &Folders) -> PathBuf {
        folders.levels().join("deleted")
    }

    /// The latest first.
    pub fn list_deleted(folders: &Folders) -> Vec<PathBuf> {
        let mut paths = levels_in(&Self::deleted_folder(folders));
        paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|it| it.modified()).ok()));
        paths
    }

    /// Gives the place where it now is.
    pub fn delete(path: &Path, folders: &Folders) -> Result<PathBuf, Phrase> {
        let deleted = Self::move_into(path, &Self::deleted_folder(folders))?;
        // Only the order of the list depends on it.
        let file = File::options().append(true).open(&deleted);
        file.and_then(|file| file.set_modified(SystemTime::now())).ok();
        Ok(deleted)
    }

    /// It keeps its file's name, if that is free there.
    pub fn move_into(path: &Path, folder: &Path) -> Result<PathBuf, Phrase> {
        let extension = level_extension(path);
        let mut to = folder.join(path.file_name().unwrap_or_default());
        if to.symlink_metadata().is_ok() || extension.is_none() {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            to = free_path(folder, &stem, extension.unwrap_or("level"));
        }
        let attempt = || {
            fs::create_dir_all(folder)?;
            // A link would lead nowhere from another folder, and another disk takes no renaming.
            if path.is_symlink() || fs::rename(path, &to).is_err() {
                fs::copy(path, &to)?;
                fs::remove_file(path).inspect_err(|_| _ = fs::remove_file(&to))?;
            }
            Ok(())
        };
        attempt()
            .map_err(|it: io::Error| phrase!("levels-cannot-move", path = path, cause = it))?;
        Ok(to)
    }
}
