//! A game that one copy of Copperhead is playing is locked against the others. The system drops
//! the lock with the process, so a game is free again even after a crash.

use std::{
    fs::{self, File, TryLockError},
    sync::{Arc, OnceLock},
    thread,
    time::Duration,
};

use super::{FileError, Folders, files};

/// Another copy that only looks at a lock holds it for a moment.
const TRIES: u32 = 5;
const BETWEEN_TRIES: Duration = Duration::from_millis(2);

/// This copy's right to one game. The game in hand holds it, and so does each save that is still
/// to be made of it.
pub(crate) struct Claim {
    /// The name of the game's files.
    pub id: String,
    folders: Option<Folders>,
    lock: OnceLock<File>,
}

impl Claim {
    /// On a new game. No other copy knows of it until it is saved, so nothing is locked yet.
    pub fn new(id: String, folders: Option<&Folders>) -> Arc<Self> {
        Arc::new(Self { id, folders: folders.cloned(), lock: OnceLock::new() })
    }

    /// `None` if another copy has this game.
    pub(super) fn take(id: &str, folders: &Folders) -> Option<Arc<Self>> {
        let claim = Self::new(id.to_owned(), Some(folders));
        // Where no lock can be made, no other copy has one either.
        claim.lock().unwrap_or(true).then_some(claim)
    }

    /// Whether any copy has this game. It writes nothing.
    pub(super) fn is_held(id: &str, folders: &Folders) -> bool {
        File::open(folders.lock_of(id)).is_ok_and(|file| {
            let is_held = !try_lock(&file);
            file.unlock().ok();
            is_held
        })
    }

    /// False if another copy has the lock.
    pub(super) fn lock(&self) -> Result<bool, FileError> {
        let Some(folders) = self.folders.as_ref().filter(|_| self.lock.get().is_none()) else {
            return Ok(true);
        };
        let file = files::open_lock(&folders.lock_of(&self.id))?;
        Ok(try_lock(&file) && self.lock.set(file).is_ok())
    }
}

/// On a drive that has no locks, it always succeeds.
fn try_lock(file: &File) -> bool {
    (0..TRIES).any(|_| match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            thread::sleep(BETWEEN_TRIES);
            false
        }
        _ => true,
    })
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let (Some(folders), Some(file)) = (&self.folders, self.lock.get()) {
            // While the game is there, all copies must go on locking the same file.
            if !folders.unfinished_game(&self.id).exists() {
                fs::remove_file(folders.lock_of(&self.id)).ok();
            }
            // Closing it is not enough while a process that is being started shares it.
            file.unlock().ok();
        }
    }
}
