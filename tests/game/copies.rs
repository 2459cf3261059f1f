//! Two copies of the game, and one unfinished game.

use std::{fs, path::Path};

use bevy::prelude::KeyCode::*;
use copperhead::{play::GamePlan, replay::Replay, rules::Mode};
use tempfile::tempdir;

use crate::{
    durability::notices,
    harness::Harness,
    helpers::wait_until,
    saving::{book, eat},
};

/// A copy whose game is paused after one food, and on the disk.
fn paused_copy(home: &Path) -> Harness {
    let mut game = Harness::idle(Some(home));
    game.begin(GamePlan::random(Mode::Classic.rules()).unwrap());
    eat(&mut game, 1);
    game.press([KeyP]);
    wait_until(|| {
        let files = fs::read_dir(home.join("unfinished")).into_iter().flatten().flatten();
        let whole = files.map(|it| it.path()).filter(|it| it.extension().unwrap() == "replay");
        let mut games = whole.filter_map(|path| Replay::load(path).ok());
        games.any(|saved| saved.summary().steps == game.steps_taken())
    });
    game
}

fn resume(game: &mut Harness) -> bool {
    let is_back = GamePlan::resume(game.app.world_mut());
    game.wait(0);
    is_back
}

fn go_on_to(game: &mut Harness, foods: u32) {
    game.press([KeyP]);
    game.wait(900);
    eat(game, foods);
}

#[test]
fn a_game_is_offered_elsewhere_only_once_its_own_copy_has_closed() {
    let home = tempdir().unwrap();
    let first = paused_copy(home.path());
    assert!(!resume(&mut Harness::idle(Some(home.path()))));
    drop(first);
    assert!(resume(&mut Harness::idle(Some(home.path()))));
}

#[test]
fn of_two_copies_that_offer_a_game_the_first_to_continue_has_it() {
    let home = tempdir().unwrap();
    drop(paused_copy(home.path()));
    let [mut first, mut second, mut third] = [(); 3].map(|()| Harness::idle(Some(home.path())));
    assert!(resume(&mut first) && !resume(&mut second));
    assert!(notices(second)[0].contains("another window"));

    go_on_to(&mut first, 2);
    let steps = first.steps_taken();
    drop(first);
    assert!(resume(&mut third));
    assert_eq!(third.steps_taken(), steps, "it goes on from where the first left it");
}

#[test]
fn where_locks_do_not_work_both_results_of_one_game_are_kept() {
    let home = tempdir().unwrap();
    drop(paused_copy(home.path()));
    fs::remove_dir_all(home.path().join("locks")).ok();
    fs::write(home.path().join("locks"), "").unwrap();
    let mut copies = [(); 2].map(|()| Harness::idle(Some(home.path())));
    assert!(copies.iter_mut().all(resume));

    let mut scores = Vec::new();
    for (mut game, foods) in copies.into_iter().zip([2, 4]) {
        go_on_to(&mut game, foods);
        game.steps(30);
        scores.push(game.view().snake().score());
    }
    let mut kept: Vec<u64> = book(home.path()).recent().map(|game| game.score).collect();
    kept.reverse();
    assert_eq!(kept, scores);
}
