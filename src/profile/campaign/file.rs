//! `campaign.json`: the fewest steps in which each level has been finished.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::Deserialize;

use super::Campaign;
use crate::{
    locale::phrase,
    profile::{
        Disk, Folders, Notices, Subject,
        step_records::{StepRecords, StepRecordsFile},
    },
};

pub(in crate::profile) fn plugin(app: &mut App) {
    let notices = app.world().resource::<Notices>();
    let found = file(app.world().resource()).read(notices).unwrap_or_else(|error| {
        notices.tell(phrase!("notice-campaign-unreadable", error = error.phrase()));
        default()
    });
    app.insert_resource(progress(&found));
    app.add_systems(
        Last,
        save.run_if(resource_changed::<Campaign>.and_then(not(resource_added::<Campaign>))),
    );
}

/// The first release did not write this key.
const KEPT_OPEN: &str = "kept_open";

fn progress(stored: &StepRecords) -> Campaign {
    let fewest_steps = stored.fewest_steps.clone();
    match stored.other.get(KEPT_OPEN).and_then(|names| BTreeSet::deserialize(names).ok()) {
        Some(kept_open) => Campaign { fewest_steps, kept_open },
        None => Campaign::of_first_release(fewest_steps),
    }
}

fn file(folders: &Folders) -> StepRecordsFile {
    StepRecordsFile {
        path: folders.campaign(),
        rescue_notice: |levels, kept| {
            phrase!("notice-campaign-rescued", levels = levels, kept = kept)
        },
    }
}

fn save(campaign: Res<Campaign>, folders: Res<Folders>, disk: Res<Disk>) {
    let (ours, file) = (campaign.clone(), file(&folders));
    disk.save(Subject::Campaign, move |notices: &Notices| {
        file.merge(&ours.fewest_steps, notices, |stored| {
            let kept_open = &progress(stored).kept_open | &ours.kept_open;
            stored.other.insert(KEPT_OPEN.into(), kept_open.into_iter().collect());
        })
    });
}
