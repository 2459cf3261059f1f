//! A level that has been read.

use super::{LevelError, Sheet};
use crate::rules::{Cell, Level, Revision, Rules, Setup, Start};

pub(crate) const MOST_LEVEL_NAME_LETTERS: usize = 40;
pub(crate) const MOST_HINT_LETTERS: usize = 100;
pub(crate) const MOST_LENGTH: u32 = 100;

/// A level that can be played.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct LevelFile {
    /// The rules that it asks for, its size among them.
    pub rules: Rules,
    /// It may be empty.
    pub author: String,
    /// A line of advice, which may be empty.
    pub hint: String,
    /// The most steps that earn three stars, and two.
    pub stars: Option<[u64; 2]>,
    pub(super) level: Level,
    pub(super) origin: Origin,
}

/// Where a level came from, which is no part of what it is: any two are equal.
#[derive(Debug, Clone, Default)]
pub(super) struct Origin {
    pub warnings: Vec<LevelError>,
    pub revision: Revision,
}

impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl LevelFile {
    /// What it is called.
    pub fn name(&self) -> &str {
        &self.level.name
    }

    /// What was skipped or may not have been meant, in a file that could still be read.
    pub fn warnings(&self) -> &[LevelError] {
        &self.origin.warnings
    }

    /// In reading order.
    pub fn walls(&self) -> &[Cell] {
        &self.level.walls
    }

    /// In reading order. There is always one.
    pub fn starts(&self) -> &[Start] {
        &self.level.starts
    }

    /// A game for one snake, which takes the first start.
    pub fn setup(&self, seed: u64) -> Setup {
        let mut level = self.level.clone();
        level.starts.truncate(1);
        Setup { rules: self.rules, level, seed, revision: self.origin.revision, party: None }
    }

    /// The board in our own format's letters. A portal of another format is shown by its mark.
    pub fn picture(&self) -> String {
        Sheet::of_level(self.rules, &self.level).picture()
    }

    /// From 1 to 3, for reaching the goal in this many steps.
    pub fn stars_for(&self, steps: u64) -> usize {
        self.stars.map_or(3, |marks| stars_for(marks, steps))
    }
}

/// `marks` are the most steps for three stars, and for two.
pub(crate) fn stars_for(marks: [u64; 2], steps: u64) -> usize {
    1 + marks.iter().filter(|&&most| steps <= most).count()
}
