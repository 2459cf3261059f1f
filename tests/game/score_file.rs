//! Stray bytes in the score file, and what a newer release has put there.

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::{
    durability::{notices, score_on_table},
    harness::Harness,
    helpers::fixture,
    saving::book,
};

fn first_version() -> String {
    fs::read_to_string(fixture("profile-1/scores.jsonl")).unwrap()
}

/// Plays a game on these scores. Gives the folder, the notices, and the file as it then is.
fn after_a_game(scores: impl AsRef<[u8]>) -> (TempDir, Vec<String>, String) {
    let home = tempdir().unwrap();
    let path = home.path().join("scores.jsonl");
    fs::write(&path, scores).unwrap();
    let mut game = Harness::idle(Some(home.path()));
    score_on_table(&mut game, 1);
    let notices = notices(game);
    (home, notices, fs::read_to_string(path).unwrap())
}

#[test]
fn a_stray_byte_harms_its_own_line_at_most_and_the_file_is_kept() {
    for (place, rescued) in [("\"score\"", "1 game,"), ("Зоя", "2 games,")] {
        let mut bytes = first_version().into_bytes();
        bytes[first_version().rfind(place).unwrap() + 1] = 0xff;
        let (home, notices, _) = after_a_game(&bytes);
        assert!(matches!(&notices[..], [one] if one.contains(rescued)), "{notices:?}");
        assert_eq!(fs::read(home.path().join("scores.jsonl.damaged-1")).unwrap(), bytes);
        assert_eq!(book(home.path()).recent().last().unwrap().name, "Зоя");
    }
}

#[test]
fn a_game_with_a_garbled_number_is_damaged_and_not_newer() {
    let (_, notices, _) = after_a_game(first_version().replace("\"score\":1", "\"score\":-"));
    assert!(matches!(&notices[..], [one] if one.contains("damaged-1")), "{notices:?}");
}

#[test]
fn a_newer_releases_lines_are_kept_byte_for_byte() {
    let changes = [
        ("\"bonus\":null", "\"bonus\":null, \"twists\":\"ice\""),
        ("\"bonus\":null}", "\"bonus\":null},\"team\":2"),
        ("\"hit\":null", "\"hit\":\"mine\""),
        ("\"hit\":null", "\"hit\":null,\"medal\":\"gold\""),
        ("\"hit\":null}", "\"hit\":null}\n{\"id\": 1, \"feat\": \"first bite\"}"),
    ];
    for (from, to) in changes {
        let newer = first_version().replace(from, to);
        let (_, notices, saved) = after_a_game(&newer);
        assert_eq!(notices, [""; 0], "{to}");
        assert!(saved.contains(newer.splitn(3, '\n').last().unwrap()), "{to}: {saved}");
        assert!(saved.starts_with("{\"copperhead_scores\":1,\"games\":3}"), "{saved}");
    }
}

#[test]
fn a_newer_releases_totals_are_kept_as_ours_grow() {
    let newer = first_version().replace("\"crashes\":{", "\"medals\":7,\"crashes\":{\"mine\":5,");
    let (_, notices, saved) = after_a_game(newer);
    let totals: serde_json::Value = serde_json::from_str(saved.lines().nth(1).unwrap()).unwrap();
    let counts = [&totals["games"], &totals["medals"], &totals["crashes"]["mine"]];
    assert_eq!((counts.map(|it| it.as_u64().unwrap()), notices), ([3, 7, 5], vec![]));
}
