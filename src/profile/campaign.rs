//! `campaign.json`: the fewest steps in which each level has been finished.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Disk, FileError, Folders, Notices, Subject, files};
use crate::{levels, locale::phrase, text};

pub(super) fn plugin(app: &mut App) {
    let notices = app.world().resource::<Notices>();
    let found = read(app.world().resource(), notices).unwrap_or_else(|error| {
        notices.tell(phrase!("notice-campaign-unreadable", error = error.phrase()));
        Stored::default()
    });
    app.insert_resource(Campaign(found.fewest_steps));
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

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(default)]
    fewest_steps: BTreeMap<String, u64>,
    /// A newer release's keys, which are written back.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl Campaign {
    pub fn fewest_steps(&self, level: usize) -> Option<u64> {
        self.0.get(levels::campaign().get(level)?.name()).copied()
    }

    pub fn stars(&self, level: usize) -> usize {
        self.fewest_steps(level).map_or(0, |steps| levels::campaign()[level].stars_for(steps))
    }

    pub fn total_stars(&self) -> usize {
        (0..levels::campaign().len()).map(|level| self.stars(level)).sum()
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
    disk.save(Subject::Campaign, move |notices: &Notices| {
        let _lock = files::lock(&folders.campaign().with_extension("lock"))?;
        let stored = match read(&folders, notices) {
            // It is a newer release's, as the player was told at the start.
            Err(error) if error.is_newer() => return Ok(()),
            stored => stored?,
        };
        let mut merged = Campaign(stored.fewest_steps);
        ours.0.iter().for_each(|(name, &steps)| merged.finish(name, steps));
        write(&folders, &Stored { version: VERSION, fewest_steps: merged.0, ..stored })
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
    Stored { version: VERSION, fewest_steps, unknown: Map::new() }
}
