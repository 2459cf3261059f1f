//! The player's medals, feats and looks, and keeping them in `progress.json`.

mod credit;
mod file;

use std::sync::{Arc, Mutex};

use bevy::{ecs::message::MessageUpdateSystems, prelude::*};

use super::{Disk, FileError, Folders, Notices, Subject};
use crate::{
    collection::{Award, Earned, Edit, Stat, Stats},
    sync::lock,
};

pub(super) fn plugin(app: &mut App) {
    // The file is read on the saving thread, while the window is still opening.
    let mut collection = Collection { is_loading: true, ..default() };
    collection.save(app.world().resource(), app.world().resource());
    app.insert_resource(collection).add_systems(Last, save_edits);
    app.add_systems(First, take_latest.after(MessageUpdateSystems));
}

/// As this copy of the game knows it. A change shows here at once and is saved after.
#[derive(Resource, Default, Deref)]
pub(crate) struct Collection {
    #[deref]
    earned: Earned,
    /// What the player has yet to be told of.
    news: Vec<Award>,
    ledger: Arc<Mutex<Ledger>>,
    has_new_edits: bool,
    is_loading: bool,
}

/// What passes between the main thread and the one that saves.
#[derive(Default)]
struct Ledger {
    /// Not on disk yet. What fails to be saved stays, and is tried again.
    unsaved: Vec<Edit>,
    /// The file as last seen, with whatever other copies of the game have added.
    latest: Option<Earned>,
    /// It has been read, or has been found unreadable.
    is_tried: bool,
}

impl Collection {
    /// Until the file has been read, what looks new may not be.
    pub fn is_loading(&self) -> bool {
        self.is_loading
    }

    /// Does nothing if the player has it already, or a better medal.
    pub fn award(&mut self, award: Award) {
        if self.edit(Edit::award(award)) {
            if let Award::Medal(slot, _) = award {
                self.news.retain(|old| !matches!(old, Award::Medal(same, _) if *same == slot));
            }
            self.news.push(award);
        }
    }

    pub fn raise(&mut self, stats: Stats) {
        Edit::raise(stats).for_each(|edit| _ = self.edit(edit));
    }

    pub fn add(&mut self, stat: Stat, more: u64) {
        self.edit(Edit::add(stat, more));
    }

    /// Gives the feats and looks that are due, and returns all that is new since the last call.
    pub fn settle(&mut self) -> Vec<Award> {
        while let Some(due) = self.next_due() {
            self.award(due);
        }
        std::mem::take(&mut self.news)
    }

    fn edit(&mut self, edit: Edit) -> bool {
        let is_change = self.earned.apply(&edit);
        if is_change {
            lock(&self.ledger).unsaved.push(edit);
            self.has_new_edits = true;
        }
        is_change
    }

    fn save(&mut self, disk: &Disk, folders: &Folders) {
        self.has_new_edits = false;
        let (ledger, folders) = (self.ledger.clone(), folders.clone());
        disk.save(Subject::Progress, move |notices: &Notices| sync(&ledger, &folders, notices));
    }
}

fn save_edits(mut collection: ResMut<Collection>, disk: Res<Disk>, folders: Res<Folders>) {
    if collection.has_new_edits {
        collection.bypass_change_detection().save(&disk, &folders);
    }
}

fn take_latest(mut collection: ResMut<Collection>) {
    let shared = collection.ledger.clone();
    let mut ledger = lock(&shared);
    if collection.is_loading && ledger.is_tried {
        collection.is_loading = false;
    }
    if let Some(mut earned) = ledger.latest.take() {
        ledger.unsaved.iter().for_each(|edit| _ = earned.apply(edit));
        // What the file has lost since it was last read goes back into it.
        let known = collection.earned.0.clone().into_iter();
        let mut lost = Vec::from_iter(known.map(|(name, to)| Edit::Raise { name, to }));
        lost.retain(|edit| earned.apply(edit));
        collection.bypass_change_detection().has_new_edits |= !lost.is_empty();
        ledger.unsaved.extend(lost);
        collection.map_unchanged(|it| &mut it.earned).set_if_neq(earned);
    }
}

fn sync(ledger: &Mutex<Ledger>, folders: &Folders, notices: &Notices) -> Result<(), FileError> {
    let (edits, is_first) = {
        let ledger = lock(ledger);
        (ledger.unsaved.clone(), !ledger.is_tried)
    };
    // What there is shows even while nothing can be written.
    if is_first {
        let found = file::peek(folders, notices);
        let mut ledger = lock(ledger);
        (ledger.latest, ledger.is_tried) = (found.earned, true);
        if edits.is_empty() && !found.is_damaged {
            return Ok(());
        }
    }
    if let Some(earned) = file::update(folders, &edits, notices)? {
        let mut ledger = lock(ledger);
        ledger.unsaved.drain(..edits.len());
        ledger.latest = Some(earned);
    }
    Ok(())
}
