//! Where the editor's unsaved work is kept.

use std::{
    fs::{self, File, TryLockError},
    path::PathBuf,
};

use bevy::prelude::*;

use super::{Disk, Folders, Notices, SavedLevel, Subject, files};
use crate::{levels::Sheet, locale::phrase};

/// More editors than this, open at once, share the last file.
const MOST_DRAFTS: u32 = 8;

/// A file that no other copy of the game is using, and that is not a newer release's.
#[derive(Resource)]
pub(crate) struct DraftFile {
    path: PathBuf,
    _lock: Option<File>,
}

impl DraftFile {
    /// Work that has been left comes before an empty place.
    pub fn claim(folders: &Folders) -> Self {
        let mut numbers = Vec::from_iter(0..MOST_DRAFTS);
        numbers.sort_by_cached_key(|&number| !folders.draft(number).exists());
        let free = numbers.into_iter().find_map(|number| {
            let path = folders.draft(number);
            let lock = files::open_lock(&folders.lock_of(&format!("draft-{number}"))).ok();
            let is_held =
                matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
            let is_newer = SavedLevel::open(&path).is_err_and(|error| error.is_newer);
            (!is_held && !is_newer).then_some(Self { path, _lock: lock })
        });
        free.unwrap_or_else(|| Self { path: folders.draft(MOST_DRAFTS), _lock: None })
    }

    pub fn load(&self, notices: &Notices) -> Option<Sheet> {
        match SavedLevel::open(Some(&self.path).filter(|path| path.exists())?) {
            Ok(draft) => Some(draft.sheet),
            Err(error) => {
                let kept = files::set_aside(&self.path).unwrap_or(self.path.clone());
                let (cause, kept) = (error.cause_phrase(), kept.as_path());
                notices.tell(phrase!("notice-draft-unreadable", cause = cause, kept = kept));
                None
            }
        }
    }

    /// With `None`, there is no unsaved work.
    pub fn keep(&self, sheet: Option<&Sheet>, disk: &Disk) {
        let (path, text) = (self.path.clone(), sheet.map(Sheet::to_string));
        disk.save(Subject::Draft, move |_: &Notices| match &text {
            Some(text) => files::write(&path, text.as_bytes()),
            None => {
                fs::remove_file(&path).ok();
                Ok(())
            }
        });
    }
}
