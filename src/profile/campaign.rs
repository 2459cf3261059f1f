//! `campaign.json`: the fewest steps in which each level has been finished.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Disk, Folders, Notices,
    files::{self, FileError},
};
use crate::{levels, text};

pub(super) fn plugin(app: &mut App) {
    let notices = app.world().resource::<Notices>();
    let found = read(app.world().resource(), notices).unwrap_or_else(|error| {
        notices.tell(format!("{error}. Campaign progress is not saved."));
        Campaign::default()
    });
    app.insert_resource(found);
    app.add_systems(
        Last,
        save.run_if(resource_changed::<Campaign>.and_then(not(resource_added::<Campaign>))),
    );
}

const VERSION: u32 = 1;
const MOST_BYTES: u64 = 1 << 20;

/// By the levels' names.
#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub(crate) struct Campaign(BTreeMap<String, u64>);

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(default)]
    fewest_steps: BTreeMap<String, u64>,
}

impl Campaign {
    pub fn fewest_steps(&self, level: usize) -> Option<u64> {
        self.0.get(levels::campaign().get(level)?.name()).copied()
    }

    pub fn stars(&self, level: usize) -> usize {
        self.fewest_steps(level).map_or(0, |steps| levels::campaign()[level].stars_for(steps))
    }

    /// Two levels past the furthest finished are open, so that no one level bars the way.
    pub fn is_open(&self, level: usize) -> bool {
        level == 0
            || (level.saturating_sub(2)..levels::campaign().len()).any(|it| self.stars(it) > 0)
    }

    pub fn finish(&mut self, name: &str, steps: u64) {
        let fewest = self.0.entry(name.to_owned()).or_insert(steps);
        *fewest = steps.min(*fewest);
    }
}

fn save(campaign: Res<Campaign>, folders: Res<Folders>, disk: Res<Disk>) {
    let (ours, folders) = (campaign.clone(), folders.clone());
    disk.run(move |notices| {
        let path = folders.campaign();
        let _lock = files::lock(&path.with_extension("lock"))?;
        let mut merged = read(&folders, notices)?;
        ours.0.iter().for_each(|(name, &steps)| merged.finish(name, steps));
        write(&folders, merged)
    });
}

fn write(folders: &Folders, campaign: Campaign) -> Result<(), FileError> {
    let stored = Stored { version: VERSION, fewest_steps: campaign.0 };
    files::write(
        &folders.campaign(),
        &serde_json::to_vec_pretty(&stored).expect("it is plain data"),
    )
}

fn read(folders: &Folders, notices: &Notices) -> Result<Campaign, FileError> {
    let path = folders.campaign();
    let Some(bytes) = files::read(&path, MOST_BYTES)? else {
        return Ok(Campaign::default());
    };
    let text = text::decode(&bytes);
    let version =
        serde_json::from_str::<serde_json::Value>(&text).ok().and_then(|it| it["version"].as_u64());
    if version.is_some_and(|version| version > VERSION.into()) {
        return Err(FileError::newer(&path));
    }
    if let Ok(stored) = serde_json::from_str::<Stored>(&text) {
        return Ok(Campaign(stored.fewest_steps));
    }

    // Each level is on a line of its own.
    let entry = |line: &str| {
        serde_json::from_str(&format!("{{{}}}", line.trim().trim_end_matches(','))).ok()
    };
    let entries = text.lines().filter_map(entry).flat_map(|entry: BTreeMap<String, u64>| entry);
    let rescued = Campaign(entries.filter(|(name, _)| name != "version").collect());
    let (kept, count) = (files::copy_aside(&path)?, rescued.0.len());
    notices.tell(format!(
        "The campaign's file was damaged. {count} levels were rescued, and it is kept as {}.",
        kept.display()
    ));
    write(folders, rescued.clone())?;
    Ok(rescued)
}
