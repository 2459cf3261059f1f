//! A file of the fewest steps in which levels have been finished, by their names.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::{Map, Value};

use super::{FileError, Notices, files, json::whole_number};
use crate::{locale::Phrase, text};

const VERSION: u64 = 1;
const MOST_BYTES: u64 = 1 << 20;

pub(super) type FewestSteps = BTreeMap<String, u64>;

pub(super) fn keep_fewest(all: &mut FewestSteps, name: &str, steps: u64) {
    let fewest = all.entry(name.to_owned()).or_insert(steps);
    *fewest = steps.min(*fewest);
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct StepRecords {
    #[serde(deserialize_with = "any_whole_number")]
    version: u64,
    #[serde(default, deserialize_with = "any_whole_numbers")]
    pub fewest_steps: FewestSteps,
    /// What one kind of file has besides, and a newer release's keys. They are written back.
    #[serde(flatten)]
    pub other: Map<String, Value>,
}

fn any_whole_number<'de, D: Deserializer<'de>>(json: D) -> Result<u64, D::Error> {
    whole_number(&Value::deserialize(json)?).ok_or_else(|| Error::custom("not a whole number"))
}

fn any_whole_numbers<'de, D: Deserializer<'de>>(json: D) -> Result<FewestSteps, D::Error> {
    let entries = Map::deserialize(json)?.into_iter();
    let read = |(name, steps)| Ok((name, any_whole_number(steps).map_err(Error::custom)?));
    entries.map(read).collect()
}

pub(super) struct StepRecordsFile {
    pub path: PathBuf,
    /// Tells how many levels were rescued from a damaged file, and where that is kept.
    pub rescue_notice: fn(usize, &Path) -> Phrase,
}

impl StepRecordsFile {
    pub fn read(&self, notices: &Notices) -> Result<StepRecords, FileError> {
        let Some(bytes) = files::read(&self.path, MOST_BYTES)? else {
            return Ok(StepRecords::default());
        };
        let text = text::decode_by_line(&bytes);
        let version =
            serde_json::from_str::<Value>(&text).ok().and_then(|it| whole_number(&it["version"]));
        if version.is_some_and(|version| version > VERSION) {
            return Err(FileError::newer(&self.path));
        }
        let rescued = match serde_json::from_str(&text) {
            Ok(records) if text::is_unicode(&bytes) => return Ok(records),
            parsed => parsed.unwrap_or_else(|_| rescue(&text)),
        };
        let kept = files::copy_aside(&self.path)?;
        self.write(&rescued)?;
        notices.tell((self.rescue_notice)(rescued.fewest_steps.len(), &kept));
        Ok(rescued)
    }

    /// Keeps what another copy of the game has saved meanwhile, where that is better.
    pub fn merge(
        &self,
        ours: &FewestSteps,
        notices: &Notices,
        change_other: impl FnOnce(&mut StepRecords),
    ) -> Result<(), FileError> {
        let _lock = files::lock(&self.path)?;
        let mut records = match self.read(notices) {
            // It is a newer release's, as the player was told at the start.
            Err(error) if error.is_newer() => return Ok(()),
            records => records?,
        };
        change_other(&mut records);
        ours.iter().for_each(|(name, &steps)| keep_fewest(&mut records.fewest_steps, name, steps));
        self.write(&StepRecords { version: VERSION, ..records })
    }

    fn write(&self, records: &StepRecords) -> Result<(), FileError> {
        files::write(&self.path, &serde_json::to_vec_pretty(records).expect("it is plain data"))
    }
}

/// Each level is on a line of its own.
fn rescue(text: &str) -> StepRecords {
    let entry = |line: &str| {
        serde_json::from_str(&format!("{{{}}}", line.trim().trim_end_matches(','))).ok()
    };
    let entries = text.lines().filter_map(entry).flat_map(|entry: FewestSteps| entry);
    let fewest_steps = entries.filter(|(name, _)| name != "version").collect();
    StepRecords { version: VERSION, fewest_steps, other: Map::new() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_counts_however_an_editor_wrote_it() {
        let (home, notices) = (tempfile::tempdir().unwrap(), Notices::default());
        let path = home.path().join("campaign.json");
        let file = StepRecordsFile { path: path.clone(), rescue_notice: |count, _| count.into() };
        std::fs::write(&path, r#"{"version": 1.0, "fewest_steps": {"A": 12.0, "B": "7"}}"#)
            .unwrap();
        assert_eq!(
            Vec::from_iter(file.read(&notices).unwrap().fewest_steps.into_values()),
            [12, 7]
        );
        assert_eq!(notices.take(), None);
        std::fs::write(&path, r#"{"version": "2"}"#).unwrap();
        assert!(file.read(&notices).is_err_and(|error| error.is_newer()));
    }
}
