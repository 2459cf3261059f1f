//! Kills, full disks, second copies, and damaged or newer files.

mod progress;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use bevy::prelude::KeyCode::*;
use copperhead::{
    play::{GamePlan, Phase},
    profile::{Folders, Notices, ScoreBook},
    replay::{Recorder, Replay},
    rules::{Mode, Scoring},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tempfile::{TempDir, tempdir};

use crate::{
    harness::{Harness, arrow},
    helpers::{fixture, level_file, wait_until},
    players::greedy,
    replays::{sample, with_header},
    saving::book,
};

/// Set for a copy of this test program that plays the game's part.
const CHILD_HOME: &str = "COPPERHEAD_TEST_CHILD_HOME";

/// Plays one short game with a score, on a table of its own.
pub fn score_on_table(game: &mut Harness, table: u32) {
    let mut rules = Mode::Classic.rules();
    (rules.size, rules.length, rules.scoring) = ("4x1".parse().unwrap(), 2, Scoring::Flat(table));
    game.begin(GamePlan::random(rules).unwrap());
    game.press([arrow(greedy(game.view()))]);
    game.steps(9);
}

fn tables(home: &Path) -> Vec<Scoring> {
    book(home).tables().iter().map(|games| games[0].rules().scoring).collect()
}

pub fn notices(game: Harness) -> Vec<String> {
    let notices = game.app.world().resource::<Notices>().clone();
    drop(game);
    std::iter::from_fn(|| notices.take()).collect()
}

fn home_with_games(count: u32) -> TempDir {
    let home = tempdir().unwrap();
    let mut game = Harness::idle(Some(home.path()));
    (1..=count).for_each(|table| score_on_table(&mut game, table));
    home
}

#[test]
fn two_hundred_kills_while_saving_lose_nothing_saved_before() {
    if let Some(home) = env::var_os(CHILD_HOME) {
        let mut game = Harness::idle(Some(home.as_ref()));
        loop {
            score_on_table(&mut game, rand::random_range(1..=5));
        }
    }

    let home = tempdir().unwrap();
    let saved = || fs::read_to_string(home.path().join("scores.jsonl")).unwrap_or_default();
    let games_played = || {
        let totals = saved()
            .lines()
            .nth(1)
            .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        totals.map_or(0, |totals| totals["games"].as_u64().unwrap())
    };
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..200 {
        let mut child = Command::new(env::current_exe().unwrap());
        child.arg("two_hundred_kills").env(CHILD_HOME, home.path()).stdout(Stdio::null());
        let (before, mut child) = (games_played(), child.spawn().unwrap());
        wait_until(|| games_played() > before);
        let before = games_played();
        thread::sleep(Duration::from_micros(chance.random_range(0..8000)));
        child.kill().unwrap();
        child.wait().unwrap();

        assert!(games_played() >= before);
        let book = book(home.path());
        for game in book.recent().chain(book.tables().into_iter().flatten()) {
            Replay::load(game.replay(&Folders::at(home.path()))).unwrap();
        }
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_gives_one_notice_and_harms_nothing() {
    if let Some(home) = env::var_os(CHILD_HOME) {
        let mut game = Harness::idle(Some(home.as_ref()));
        (7..10).for_each(|table| score_on_table(&mut game, table));
        let notices = notices(game);
        return assert!(
            matches!(&notices[..], [one] if one.starts_with("Cannot save")),
            "{notices:?}"
        );
    }

    let home = home_with_games(2);
    let progress = || fs::read(home.path().join("progress.json")).unwrap();
    let before = (book(home.path()), progress());
    // With no room for a single byte in any file, every write fails as on a full disk.
    let child = Command::new("sh")
        .args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" a_full_disk"])
        .arg(env::current_exe().unwrap())
        .env(CHILD_HOME, home.path())
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&child.stdout);
    assert!(child.status.success() && report.contains("1 passed"), "{report}");
    assert_eq!((book(home.path()), progress()), before);
}

#[test]
fn scores_that_could_not_be_saved_are_saved_once_the_folder_allows() {
    let parent = tempdir().unwrap();
    let home = parent.path().join("home");
    let blocked = Blocked::at(home.clone());
    let mut game = Harness::idle(Some(&home));
    score_on_table(&mut game, 1);
    wait_until(|| game.app.world().resource::<Notices>().take().is_some());

    drop(blocked);
    score_on_table(&mut game, 2);
    drop(game);
    assert_eq!(tables(&home), [Scoring::Flat(2), Scoring::Flat(1)]);
}

/// Until it is dropped, nothing can be written at this path.
struct Blocked(PathBuf);

impl Blocked {
    fn at(path: PathBuf) -> Self {
        fs::write(&path, "a file, so that not even root can write inside").unwrap();
        Self(path)
    }
}

impl Drop for Blocked {
    fn drop(&mut self) {
        fs::remove_file(&self.0).unwrap();
    }
}

#[test]
fn what_could_not_be_saved_is_tried_again_unasked_and_at_exit() {
    for waits in [true, false] {
        let parent = tempdir().unwrap();
        let home = parent.path().join("home");
        let blocked = Blocked::at(home.clone());
        let mut game = Harness::idle(Some(&home));
        score_on_table(&mut game, 1);
        game.begin(GamePlan::random(Mode::Classic.rules()).unwrap());
        game.press([ArrowRight]);
        game.press([KeyP]);
        wait_until(|| game.app.world().resource::<Notices>().take().is_some());

        drop(blocked);
        if waits {
            wait_until(|| tables(&home).len() == 1);
        }
        drop(game);
        assert_eq!(tables(&home), [Scoring::Flat(1)]);
        assert!(GamePlan::resume(Harness::idle(Some(&home)).app.world_mut()));
    }
}

#[test]
fn a_replay_that_could_not_be_saved_follows_its_score() {
    let home = tempdir().unwrap();
    let blocked = Blocked::at(home.path().join("replays"));
    let mut game = Harness::idle(Some(home.path()));
    score_on_table(&mut game, 1);
    wait_until(|| tables(home.path()).len() == 1);
    drop((blocked, game));
    let book = book(home.path());
    Replay::load(book.tables()[0][0].replay(&Folders::at(home.path()))).unwrap();
    assert_eq!(book.recent().count(), 1);
}

#[test]
fn two_copies_at_once_lose_none_of_each_others_scores() {
    let home = tempdir().unwrap();
    thread::scope(|scope| {
        for first in [1, 101] {
            let home = home.path();
            scope.spawn(move || {
                let mut game = Harness::idle(Some(home));
                (first..first + 25).for_each(|table| score_on_table(&mut game, table));
            });
        }
    });
    assert_eq!(tables(home.path()).len(), 50);
}

#[test]
fn a_damaged_score_file_is_kept_and_what_can_be_read_is_rescued() {
    let damages: [(fn(&str) -> String, usize); 4] = [
        (|text| text.replacen("\"steps\"", "\0\0", 1), 2),
        (|text| text[..text.len() - 9].to_owned(), 2),
        (|text| text.lines().take(3).collect::<Vec<_>>().join("\n"), 1),
        (|text| text[9..].to_owned(), 3),
    ];
    for (damage, rescued) in damages {
        let home = home_with_games(3);
        let path = home.path().join("scores.jsonl");
        let damaged = damage(&fs::read_to_string(&path).unwrap());
        fs::write(&path, &damaged).unwrap();

        let notices = notices(Harness::idle(Some(home.path())));
        assert!(matches!(&notices[..], [one] if one.contains("damaged-1")), "{notices:?}");
        assert_eq!(
            fs::read_to_string(home.path().join("scores.jsonl.damaged-1")).unwrap(),
            damaged
        );
        assert_eq!(tables(home.path()).len(), rescued);
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("unfinished")).unwrap();
    let files = [
        ("scores.jsonl", "{\"copperhead_scores\":2}\nwho knows"),
        ("unfinished/a.replay", "copperhead replay 2"),
        ("unfinished/b.replay", &with_header(&sample(), |it| it.replace("decay", "combo"))),
    ];
    files.iter().for_each(|(name, text)| fs::write(home.path().join(name), text).unwrap());

    let mut game = Harness::idle(Some(home.path()));
    score_on_table(&mut game, 1);
    assert_eq!(notices(game).iter().filter(|notice| notice.contains("newer")).count(), 3);
    for (name, text) in files {
        assert_eq!(fs::read_to_string(home.path().join(name)).unwrap(), text);
    }
    assert!(ScoreBook::load(&Folders::at(home.path()), drop).is_err());
}

#[test]
fn a_game_whose_score_cannot_be_saved_stays_unfinished() {
    let home = tempdir().unwrap();
    copy_folder(&fixture("profile-1/unfinished"), &home.path().join("unfinished"));
    fs::create_dir(home.path().join("scores.jsonl")).unwrap();
    let mut game = Harness::idle(Some(home.path()));
    assert!(GamePlan::resume(game.app.world_mut()));
    game.wait(0);
    game.send(KeyR, bevy::input::ButtonState::Pressed, false);
    game.wait(600);
    assert_eq!(game.phase(), Phase::Ready);
    drop(game);
    assert!(GamePlan::resume(Harness::idle(Some(home.path())).app.world_mut()));
}

#[test]
fn a_damaged_unfinished_game_is_kept_under_another_name() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("unfinished")).unwrap();
    fs::write(home.path().join("unfinished/a.replay"), "copperhead replay 1\n{").unwrap();
    assert!(notices(Harness::idle(Some(home.path())))[0].contains("a.replay.damaged-1"));
    assert!(home.path().join("unfinished/a.replay.damaged-1").exists());
}

#[test]
fn a_puzzle_among_the_unfinished_games_is_set_aside() {
    let (home, puzzle) =
        (tempdir().unwrap(), level_file("version: 3\ngoal: puzzle\n.>.*@").setup(7));
    let replay = Recorder::new(puzzle).unwrap().finish();
    fs::create_dir(home.path().join("unfinished")).unwrap();
    fs::write(home.path().join("unfinished/a.replay"), replay.to_bytes()).unwrap();
    assert!(!GamePlan::resume(Harness::idle(Some(home.path())).app.world_mut()));
    assert!(home.path().join("unfinished/a.replay.damaged-1").exists());
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

#[test]
fn a_profile_of_the_first_version_opens_whole() {
    let home = tempdir().unwrap();
    copy_folder(&fixture("profile-1"), home.path());
    let mut game = Harness::idle(Some(home.path()));
    assert!(GamePlan::resume(game.app.world_mut()));
    game.wait(0);
    game.press([KeyO]);
    assert_eq!(game.phase(), Phase::Countdown, "its settings have O for pause");
    score_on_table(&mut game, 1);
    assert_eq!(notices(game), [""; 0]);

    let book = book(home.path());
    let kept: Vec<_> =
        book.tables().iter().map(|games| (games[0].mode(), games[0].name.clone())).collect();
    assert_eq!(
        kept,
        ["custom", "arcade", "classic"].map(|mode| (mode.to_owned(), "Зоя".to_owned()))
    );
}
