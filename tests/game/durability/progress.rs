//! What earns something, and that `progress.json` is as safe as the scores are.

use std::{
    collections::BTreeMap,
    env, fs,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use bevy::prelude::KeyCode::*;
use copperhead::{
    Direction::*,
    play::{GamePlan, Phase},
    profile::Notices,
    replay::Replay,
    rules::{Mode, Setup},
};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use super::{Blocked, CHILD_HOME, copy_folder, home_with_games, notices, score_on_table};
use crate::{
    harness::{Harness, arrow},
    helpers::{fixture, wait_until},
    saving::eat,
};

fn saved(home: &Path) -> BTreeMap<String, Value> {
    let text = fs::read_to_string(home.join("progress.json"));
    text.map(|text| serde_json::from_str(&text).unwrap()).unwrap_or_default()
}

fn number(home: &Path, name: &str) -> u64 {
    saved(home).get(name).map_or(0, |value| value.as_u64().unwrap())
}

/// Lets frames pass until the file has this name.
fn wait_for(game: &mut Harness, home: &Path, name: &str) {
    wait_until(|| {
        game.wait(0);
        number(home, name) > 0
    });
}

fn home_with(progress: &str) -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join("progress.json"), progress).unwrap();
    home
}

fn u_turn(game: &mut Harness) {
    for way in [Up, Left] {
        let steps = game.steps_taken();
        game.press([arrow(way)]);
        game.steps(steps + 1 - game.steps_taken());
    }
}

#[test]
fn a_game_that_is_continued_earns_what_it_did_before_it_was_left() {
    let home = tempdir().unwrap();
    let mut game = Harness::idle(Some(home.path()));
    game.begin(GamePlan::random(Mode::Classic.rules()).unwrap());
    u_turn(&mut game);
    drop(game);
    assert!(saved(home.path()).is_empty());

    let mut game = Harness::idle(Some(home.path()));
    assert!(GamePlan::resume(game.app.world_mut()));
    game.wait(0);
    game.press([KeyP]);
    game.wait(900);
    game.steps(30);
    wait_for(&mut game, home.path(), "feat.u-turn");
    assert_eq!(number(home.path(), "total.games"), 1);
}

#[test]
fn a_chosen_seed_a_race_a_replay_and_the_autopilot_earn_nothing() {
    let home = tempdir().unwrap();
    let mut game = Harness::idle(Some(home.path()));
    let replay =
        Replay::load(fixture("profile-1/replays/20261225-093100-58dab8b1.replay")).unwrap();
    let classic = Setup::new(Mode::Classic.rules(), 1);
    game.begin(GamePlan::new(classic).unwrap());
    eat(&mut game, 6);
    game.steps(30);
    game.begin(GamePlan::race(replay.clone()));
    u_turn(&mut game);
    game.steps(30);
    let mut small = Mode::Classic.rules();
    small.size = "6x6".parse().unwrap();
    for plan in [GamePlan::watch(replay), GamePlan::random(small).unwrap().for_autopilot()] {
        game.begin(plan);
        wait_until(|| {
            game.frame(Duration::from_millis(190));
            game.phase() != Phase::Running
        });
    }
    drop(game);
    assert!(saved(home.path()).is_empty());

    // Nor do they once they are in the score book's totals.
    let mut game = Harness::idle(Some(home.path()));
    game.wait(100);
    score_on_table(&mut game, 1);
    drop(game);
    assert_eq!(number(home.path(), "total.games"), 1);
    assert!(number(home.path(), "best.apples") < 6);
}

#[test]
fn scores_and_stars_of_the_first_version_count_at_once_and_only_once() {
    let home = tempdir().unwrap();
    copy_folder(&fixture("profile-1"), home.path());
    let scores = home.path().join("scores.jsonl");
    // Far past gold, wherever that is.
    let better = fs::read_to_string(&scores).unwrap().replace(":1147,", ":999999,");
    fs::write(&scores, better).unwrap();
    let mut game = Harness::idle(Some(home.path()));
    for name in ["feat.five-a-day", "best.stars", "snake.garter"] {
        wait_for(&mut game, home.path(), name);
    }
    drop(game);
    assert_eq!(["medal.mode.arcade", "total.apples"].map(|it| number(home.path(), it)), [3, 14]);

    fs::remove_file(scores).unwrap();
    let mut game = Harness::idle(Some(home.path()));
    score_on_table(&mut game, 1);
    drop(game);
    assert_eq!(["medal.mode.arcade", "total.games"].map(|it| number(home.path(), it)), [3, 3]);
}

#[test]
fn kills_while_saving_lose_nothing_earned_before() {
    if let Some(home) = env::var_os(CHILD_HOME) {
        let mut game = Harness::idle(Some(home.as_ref()));
        loop {
            score_on_table(&mut game, 1);
        }
    }
    let home = home_with(r#"{"version": 1, "medal.mode.classic": 3}"#);
    let games = || number(home.path(), "total.games");
    for kill in 0..60 {
        let mut child = Command::new(env::current_exe().unwrap());
        child.arg("lose_nothing_earned").env(CHILD_HOME, home.path()).stdout(Stdio::null());
        let (before, mut child) = (games(), child.spawn().unwrap());
        wait_until(|| games() > before);
        let before = games();
        thread::sleep(Duration::from_micros(kill * 137));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(games() >= before && number(home.path(), "medal.mode.classic") == 3);
    }
}

#[test]
fn what_was_earned_while_nothing_could_be_saved_is_saved_later_and_once() {
    let parent = tempdir().unwrap();
    let home = parent.path().join("home");
    let blocked = Blocked::at(home.clone());
    let mut game = Harness::idle(Some(&home));
    (1..=3).for_each(|table| score_on_table(&mut game, table));
    wait_until(|| game.app.world().resource::<Notices>().take().is_some());
    drop((blocked, game));
    assert_eq!(number(&home, "total.games"), 3);
}

#[test]
fn two_copies_at_once_each_add_their_own() {
    let home = home_with_games(1);
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let mut game = Harness::idle(Some(home.path()));
                (1..=20).for_each(|table| score_on_table(&mut game, table));
            });
        }
    });
    assert_eq!(number(home.path(), "total.games"), 41);
}

#[test]
fn a_damaged_file_is_kept_and_its_sound_lines_are_rescued() {
    let sound = "{\n\"feat.week\": 1,\n\"medal.maze.box\": 2,\n\"version\": 1\n}";
    let damages = [": \0\0", ": -2", ": \"silver\""].map(|it| sound.replace(": 2", it));
    for damaged in damages.into_iter().chain([sound[..25].to_owned()]) {
        let home = home_with(&damaged);
        let notices = notices(Harness::idle(Some(home.path())));
        assert!(matches!(&notices[..], [one] if one.contains("damaged-1")), "{notices:?}");
        let kept = fs::read_to_string(home.path().join("progress.json.damaged-1")).unwrap();
        assert_eq!(kept, damaged);
        assert_eq!(["feat.week", "medal.maze.box"].map(|it| number(home.path(), it)), [1, 0]);
    }
}

#[test]
fn a_file_that_goes_while_the_game_is_open_comes_back_whole() {
    let home = home_with(r#"{"version": 1, "feat.week": 1}"#);
    let mut game = Harness::idle(Some(home.path()));
    score_on_table(&mut game, 1);
    wait_for(&mut game, home.path(), "total.games");
    fs::remove_file(home.path().join("progress.json")).unwrap();
    score_on_table(&mut game, 1);
    wait_for(&mut game, home.path(), "feat.week");
    assert_eq!(number(home.path(), "total.games"), 2);
}

#[test]
fn a_newer_releases_keys_are_written_back_and_a_newer_version_is_left_alone() {
    let home = home_with(r#"{"version": 1, "medal.twist.lasers": 2, "hats": {"top": [1]}}"#);
    let (before, mut game) = (saved(home.path()), Harness::idle(Some(home.path())));
    score_on_table(&mut game, 1);
    assert_eq!(notices(game), [""; 0]);
    let after = saved(home.path());
    assert!(after.len() > 3 && before.iter().all(|(name, value)| after[name] == *value));

    let newer = r#"{"feat.week": "on Friday", "version": 2}"#;
    let home = home_with(newer);
    let mut game = Harness::idle(Some(home.path()));
    score_on_table(&mut game, 1);
    let notices = notices(game);
    assert!(matches!(&notices[..], [one] if one.contains("newer")), "{notices:?}");
    assert_eq!(fs::read_to_string(home.path().join("progress.json")).unwrap(), newer);
}
