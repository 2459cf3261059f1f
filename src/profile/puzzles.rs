//! `puzzles.json`: the fewest steps in which each puzzle has been solved, and the moves of each that
//! was left half done.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde_json::{Map, Value};

use super::{
    Disk, Folders, Notices, Subject,
    step_records::{FewestSteps, StepRecordsFile, keep_fewest},
};
use crate::{levels, locale::phrase, rules::Direction};

pub(super) fn plugin(app: &mut App) {
    let notices = app.world().resource::<Notices>();
    let found = file(app.world().resource()).read(notices).unwrap_or_else(|error| {
        notices.tell(phrase!("notice-puzzles-unreadable", error = error.phrase()));
        default()
    });
    let stored = found.other.get(UNFINISHED).and_then(Value::as_object).into_iter().flatten();
    let unfinished = stored.filter_map(|(id, moves)| Some((id.clone(), moves.as_str()?.into())));
    app.insert_resource(PuzzleProgress {
        unfinished: unfinished.collect(),
        fewest_steps: found.fewest_steps,
        played: BTreeSet::new(),
    });
    let has_news =
        resource_changed::<PuzzleProgress>.and_then(not(resource_added::<PuzzleProgress>));
    app.add_systems(Last, save.run_if(has_news));
}

const UNFINISHED: &str = "unfinished";
/// Of a longer attempt, this many are kept. It keeps the file small.
const MOST_MOVES: usize = 5000;

/// By [`puzzle_id`](crate::levels::puzzle_id).
#[derive(Resource, Clone, Default)]
pub(crate) struct PuzzleProgress {
    fewest_steps: FewestSteps,
    /// As letters.
    unfinished: BTreeMap<String, String>,
    /// In this run. The others' moves are left as another copy of the game may have saved them.
    played: BTreeSet<String>,
}

impl PuzzleProgress {
    pub fn fewest_steps(&self, id: &str) -> Option<u64> {
        self.fewest_steps.get(id).copied()
    }

    /// Of the puzzles that come with the game.
    pub fn solved_count(&self) -> usize {
        levels::puzzles().iter().filter_map(|it| self.fewest_steps(it.name())).count()
    }

    /// Of the puzzles that come with the game, from this place on and then from the first.
    pub fn first_unsolved(&self, from: usize) -> Option<usize> {
        let puzzles = levels::puzzles();
        let mut places = (from..puzzles.len()).chain(0..from.min(puzzles.len()));
        places.find(|&place| self.fewest_steps(puzzles[place].name()).is_none())
    }

    pub fn unfinished(&self, id: &str) -> Vec<Direction> {
        let letters = self.unfinished.get(id).into_iter().flat_map(|moves| moves.chars());
        letters.take(MOST_MOVES).map_while(|letter| letter.to_string().parse().ok()).collect()
    }

    pub fn keep_unfinished(&mut self, id: &str, moves: &[Direction]) {
        let letters = moves.iter().take(MOST_MOVES).map(|way| way.letter());
        self.unfinished.insert(id.to_owned(), letters.collect());
        self.played.insert(id.to_owned());
    }

    pub fn finish(&mut self, id: &str, steps: u64) {
        keep_fewest(&mut self.fewest_steps, id, steps);
        self.keep_unfinished(id, &[]);
    }

    fn write_unfinished(&self, keys: &mut Map<String, Value>) {
        let mut all = keys.get(UNFINISHED).and_then(Value::as_object).cloned().unwrap_or_default();
        for (id, moves) in self.unfinished.iter().filter(|(id, _)| self.played.contains(*id)) {
            match moves.as_str() {
                "" => all.remove(id),
                moves => all.insert(id.clone(), moves.into()),
            };
        }
        keys.insert(UNFINISHED.into(), all.into());
    }
}

fn file(folders: &Folders) -> StepRecordsFile {
    StepRecordsFile {
        path: folders.puzzles(),
        rescue_notice: |count, kept| phrase!("notice-puzzles-rescued", count = count, kept = kept),
    }
}

fn save(progress: Res<PuzzleProgress>, folders: Res<Folders>, disk: Res<Disk>) {
    let (ours, file) = (progress.clone(), file(&folders));
    disk.save(Subject::Puzzles, move |notices: &Notices| {
        file.merge(&ours.fewest_steps, notices, |stored| ours.write_unfinished(&mut stored.other))
    });
}
