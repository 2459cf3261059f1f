//! `campaign.json`: the fewest steps in which each level has been finished.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Campaign;
use crate::{
    locale::phrase,
    profile::{Disk, FileError, Folders, Notices, Subject, files},
    text,
};

pub(in crate::profile) fn plugin(app: &mut App) {
    let notices = app.world().resource::<Notices>();
    let found = read(app.world().resource(), notices).unwrap_or_else(|error| {
        notices.tell(phrase!("notice-campaign-unreadable", error = error.phrase()));
        Stored::default()
    });
    app.insert_resource(found.progress());
    app.add_systems(
        Last,
        save.run_if(resource_changed::<Campaign>.and_then(not(resource_added::<Campaign>))),
    );
}

const VERSION: u32 = 1;
const MOST_BYTES: u64 = 1 << 20;

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(default)]
    fewest_steps: BTreeMap<String, u64>,
    /// The first release wrote none.
    #[serde(skip_serializing_if = "Option::is_none")]
    kept_open: Option<BTreeSet<String>>,
    /// A newer release's keys, which are written back.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl Stored {
    fn progress(&self) -> Campaign {
        let fewest_steps = self.fewest_steps.clone();
        match self.kept_open.clone() {
            Some(kept_open) => Campaign { fewest_steps, kept_open },
            None => Campaign::of_first_release(fewest_steps),
        }
    }
}

fn save(campaign: Res<Campaign>, folders: Res<Folders>, disk: Res<Disk>) {
    let (ours, folders) = (campaign.clone(), folders.clone());
    disk.save(Subject::Campaign, move |notices: &Notices| {
        let _lock = files::lock(&folders.campaign().with_extension("lock"))?;
        let stored = match read(&folders, notices) {
            // It is a newer release's, as the player was told at the start.
            Err(error) if error.is_newer() => return Ok(()),
            stored => stored?,
        };
        let mut merged = stored.progress();
        ours.fewest_steps.iter().for_each(|(name, &steps)| merged.finish(name, steps));
        merged.kept_open.extend(ours.kept_open.iter().cloned());
        let (fewest_steps, kept_open) = (merged.fewest_steps, Some(merged.kept_open));
        write(&folders, &Stored { version: VERSION, fewest_steps, kept_open, ..stored })
    });
}

fn write(folders: &Folders, stored: &Stored) -> Result<(), FileError> {
    files::write(&folders.campaign(), &serde_json::to_vec_pretty(stored).expect("it is plain data"))
}

fn read(folders: &Folders, notices: &Notices) -> Result<Stored, FileError> {
    let path = folders.campaign();
    let Some(bytes) = files::read(&path, MOST_BYTES)? else {
        return Ok(Stored::default());
    };
    let text = text::decode_by_line(&bytes);
    let version = serde_json::from_str::<Value>(&text).ok().and_then(|it| it["version"].as_u64());
    if version.is_some_and(|version| version > VERSION.into()) {
        return Err(FileError::newer(&path));
    }
    let rescued = match serde_json::from_str(&text) {
        Ok(stored) if text::is_unicode(&bytes) => return Ok(stored),
        parsed => parsed.unwrap_or_else(|_| rescue(&text)),
    };
    let kept = files::copy_aside(&path)?;
    write(folders, &rescued)?;
    let levels = rescued.fewest_steps.len();
    notices.tell(phrase!("notice-campaign-rescued", levels = levels, kept = kept.as_path()));
    Ok(rescued)
}

/// Each level is on a line of its own.
fn rescue(text: &str) -> Stored {
    let entry = |line: &str| {
        serde_json::from_str(&format!("{{{}}}", line.trim().trim_end_matches(','))).ok()
    };
    let entries = text.lines().filter_map(entry).flat_map(|entry: BTreeMap<String, u64>| entry);
    let fewest_steps = entries.filter(|(name, _)| name != "version").collect();
    Stored { version: VERSION, fewest_steps, ..default() }
}
