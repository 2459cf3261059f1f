//! Finished games: the top tens, the last twenty, and the totals.

mod book;
mod file;
mod format;
mod record;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex};

use bevy::prelude::*;

pub use book::ScoreBook;
pub use record::GameRecord;

pub(crate) use book::Change;
pub(crate) use record::{SPLITS, Table, new_id};

use self::file::{StaleReplay, Update};
use super::{Disk, FileError, Folders, Notices, Subject};
use crate::sync::lock;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scores>();
    app.add_systems(Last, save_and_take_latest);
}

/// The book as this copy of the game knows it. A change shows here at once and is saved after.
#[derive(Resource, Default, Deref)]
pub(crate) struct Scores {
    #[deref]
    book: ScoreBook,
    ledger: Arc<Mutex<Ledger>>,
    is_synced: bool,
}

/// What passes between the main thread and the one that saves.
#[derive(Default)]
struct Ledger {
    /// Not on disk yet. What fails to be saved stays, and is tried again.
    unsaved: Vec<Change>,
    stale_replays: Vec<StaleReplay>,
    /// The file as last seen, with whatever other copies of the game have added.
    latest: Option<ScoreBook>,
}

impl Scores {
    pub fn change(&mut self, change: Change) {
        self.book.apply(&change);
        lock(&self.ledger).unsaved.push(change);
        self.is_synced = false;
    }

    /// Has the file read again.
    pub fn refresh(&mut self) {
        self.is_synced = false;
    }

    /// Hands what has changed to the saving thread now, and not at the end of the frame.
    pub fn save(&mut self, disk: &Disk, folders: &Folders) {
        self.is_synced = true;
        let (ledger, folders) = (self.ledger.clone(), folders.clone());
        disk.save(Subject::Scores, move |notices: &Notices| sync(&ledger, &folders, notices));
    }
}

fn save_and_take_latest(mut scores: ResMut<Scores>, disk: Res<Disk>, folders: Res<Folders>) {
    if !scores.is_synced {
        scores.bypass_change_detection().save(&disk, &folders);
    }
    let mut ledger = lock(&scores.ledger);
    if let Some(mut book) = ledger.latest.take() {
        ledger.unsaved.iter().for_each(|change| _ = book.apply(change));
        drop(ledger);
        scores.map_unchanged(|scores| &mut scores.book).set_if_neq(book);
    }
}

fn sync(ledger: &Mutex<Ledger>, folders: &Folders, notices: &Notices) -> Result<(), FileError> {
    let (changes, stale) = {
        let ledger = lock(ledger);
        (ledger.unsaved.clone(), ledger.stale_replays.clone())
    };
    let Update { book, stale, failure } = file::update(folders, &changes, stale, notices)?;
    if book.is_some() {
        let mut ledger = lock(ledger);
        ledger.unsaved.drain(..changes.len());
        (ledger.latest, ledger.stale_replays) = (book, stale);
    }
    failure.map_or(Ok(()), Err)
}
