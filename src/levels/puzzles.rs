//! What a puzzle is known by, and its par.

use super::{LevelFile, puzzles};
use crate::rules::Setup;

/// Its place among [`puzzles`], wherever this copy of it came from.
pub(crate) fn puzzle_place(setup: &Setup) -> Option<usize> {
    puzzles().iter().position(|it| it.level == setup.level && it.rules == setup.rules)
}

/// What a player's progress is kept by. Other puzzles than ours may share a name, or be redrawn.
pub(crate) fn puzzle_id(setup: &Setup) -> String {
    let name = &setup.level.name;
    if puzzle_place(setup).is_some() {
        return name.clone();
    }
    let whole = serde_json::to_vec(&(&setup.rules, &setup.level)).expect("it is plain data");
    format!("{name} {:08x}", crc32fast::hash(&whole))
}

impl LevelFile {
    /// A puzzle's shortest solution, if its file gives that as the steps for three stars.
    pub(crate) fn par(&self) -> Option<u64> {
        self.stars.map(|[par, _]| par)
    }
}
