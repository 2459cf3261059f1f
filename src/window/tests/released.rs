//! What version 0.2.0 stored opens whole.

use std::fs;

use serde_json::{Map, Value};
use tempfile::TempDir;

use super::harness::Desk;
use crate::profile::{Campaign, PuzzleProgress};

const PROFILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/profile-2");

#[test]
fn its_language_stars_puzzles_and_awards_are_kept() {
    let home = TempDir::new().unwrap();
    for file in fs::read_dir(PROFILE).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), home.path().join(file.file_name())).unwrap();
    }
    let awards = |home: &TempDir| -> Map<String, Value> {
        serde_json::from_slice(&fs::read(home.path().join("progress.json")).unwrap()).unwrap()
    };
    let earned = awards(&home);

    let mut desk = Desk::in_home(home).ready_to_earn();
    assert!(!desk.shows(".json") && !desk.shows(".toml"), "a notice names a file");
    assert_eq!(desk.settings().language.unwrap().code(), "de");
    assert_eq!(desk.world().resource::<Campaign>().total_stars(), 3);
    let puzzles = desk.world().resource::<PuzzleProgress>();
    assert_eq!(puzzles.fewest_steps("One step at a time"), Some(18));
    assert_eq!(puzzles.unfinished("Last things last").len(), 8);

    desk.click("Spielen");
    desk.score_and_crash();
    let now = awards(&desk.reopen().home);
    assert_eq!(now["total.games"], 3);
    assert!(earned.iter().all(|(key, value)| now[key].as_u64() >= value.as_u64()));
}
