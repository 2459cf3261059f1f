//! Scores, unfinished games, and the ghost.

use std::{fs, path::Path};

use bevy::{input::ButtonState, prelude::KeyCode::*};
use copperhead::{
    Direction,
    play::{GamePlan, Ghost, Phase, Playback},
    profile::{Folders, ScoreBook},
    replay::Replay,
    rules::{Mode, Rules, Setup, Speed},
};
use tempfile::tempdir;

use crate::{
    harness::{Harness, MILLISECOND, arrow},
    helpers::{fixture, to_the_end, wait_until},
    players::{greedy, recorded},
};

pub fn book(home: &Path) -> ScoreBook {
    ScoreBook::load(&Folders::at(home), |warning| panic!("{warning}")).unwrap()
}

fn scores(home: &Path) -> Vec<Vec<u64>> {
    book(home).tables().iter().map(|games| games.iter().map(|game| game.score).collect()).collect()
}

pub fn eat(game: &mut Harness, foods: u32) {
    while game.view().progress().foods_eaten < foods {
        let was_ready = game.phase() == Phase::Ready;
        game.press([arrow(greedy(game.view()))]);
        game.steps(u64::from(!was_ready));
    }
}

/// A ranked game that eats this many foods, and is given up at once by holding R.
fn give_up_after(game: &mut Harness, rules: Rules, foods: u32) -> u64 {
    game.begin(GamePlan::random(rules).unwrap());
    eat(game, foods);
    let score = game.view().snake().score();
    game.send(KeyP, ButtonState::Pressed, false);
    game.send(KeyR, ButtonState::Pressed, false);
    (0..6).for_each(|_| game.frame(150 * MILLISECOND));
    assert_eq!(game.phase(), Phase::Ready);
    score
}

#[test]
fn a_score_is_on_disk_as_the_game_ends_with_a_true_replay() {
    let home = tempdir().unwrap();
    let mut game = Harness::idle(Some(home.path()));
    game.begin(GamePlan::random(Mode::Classic.rules()).unwrap());
    eat(&mut game, 2);
    game.steps(20);
    let score = game.view().snake().score();
    // No further frame, and no exit: the saving thread has all it needs.
    wait_until(|| scores(home.path()) == [[score]]);

    let replay =
        Replay::load(book(home.path()).tables()[0][0].replay(&Folders::at(home.path()))).unwrap();
    replay.check(to_the_end).unwrap();
    assert_eq!(replay.summary().steps, game.steps_taken());
    drop(game);
    assert!(!GamePlan::resume(Harness::idle(Some(home.path())).app.world_mut()));
}

#[test]
fn each_set_of_rules_has_its_own_top_ten_and_old_replays_go() {
    let home = tempdir().unwrap();
    let mut game = Harness::idle(Some(home.path()));
    let mut quick = Mode::Classic.rules();
    quick.speed = Speed::new(9).unwrap();
    give_up_after(&mut game, Mode::Classic.rules(), 2);
    for foods in [1, 3, 2].into_iter().chain([1; 30]) {
        give_up_after(&mut game, quick, foods);
    }
    drop(game);
    assert_eq!(scores(home.path()), [vec![3, 2, 1, 1, 1, 1, 1, 1, 1, 1], vec![2]]);

    let (book, folders) = (book(home.path()), Folders::at(home.path()));
    let kept = book.recent().chain(book.tables().into_iter().flatten());
    let kept: std::collections::BTreeSet<_> = kept.map(|game| game.replay(&folders)).collect();
    let files = fs::read_dir(home.path().join("replays")).unwrap().map(|file| file.unwrap().path());
    assert_eq!((book.recent().count(), files.collect()), (20, kept));
}

#[test]
fn chosen_seeds_races_and_replays_enter_no_table() {
    let home = tempdir().unwrap();
    let setup = Setup::new(Mode::Classic.rules(), 5);
    let replay = recorded(setup.clone(), 100);
    let mut game = Harness::idle(Some(home.path()));
    for plan in [GamePlan::new(setup).unwrap(), GamePlan::race(replay.clone())] {
        game.begin(plan);
        eat(&mut game, 1);
        game.steps(20);
    }
    game.begin(GamePlan::watch(replay));
    game.steps(99);
    drop(game);
    assert_eq!((scores(home.path()), book(home.path()).recent().count()), (vec![], 2));
}

#[test]
fn a_game_comes_back_paused_at_the_very_step_and_still_counts() {
    let home = tempdir().unwrap();
    let mut game = Harness::idle(Some(home.path()));
    game.begin(GamePlan::random(Mode::Arcade.rules()).unwrap());
    eat(&mut game, 3);
    let state = |game: &Harness| {
        let view = game.view();
        (
            view.progress().clone(),
            view.snake().cells().collect::<Vec<_>>(),
            view.snake().score(),
            view.foods(),
        )
    };
    let before = state(&game);
    drop(game);

    let mut game = Harness::idle(Some(home.path()));
    assert!(GamePlan::resume(game.app.world_mut()));
    game.wait(500);
    assert_eq!((game.phase(), state(&game)), (Phase::Paused, before));
    game.press([KeyP]);
    game.steps(30);
    let score = game.view().snake().score();
    drop(game);
    assert_eq!(scores(home.path()), [[score]]);
}

#[test]
fn a_power_cut_loses_five_seconds_at_most() {
    let home = tempdir().unwrap();
    let mut game = Harness::idle(Some(home.path()));
    let mut rules = Mode::Pocket.rules();
    rules.speed = Speed::new(1).unwrap();
    game.begin(GamePlan::random(rules).unwrap());
    game.press([ArrowRight]);
    for _ in 0..30 {
        game.steps(1);
        let saved = || {
            let files =
                fs::read_dir(home.path().join("unfinished")).into_iter().flatten().flatten();
            files
                .filter_map(|file| Replay::load(file.path()).ok())
                .map(|it| it.summary().steps)
                .max()
        };
        wait_until(|| (game.steps_taken() - saved().unwrap_or(0)) * 400 < 4000);
    }
}

#[test]
fn new_games_do_not_push_out_an_unfinished_one_without_scoring_it() {
    let home = tempdir().unwrap();
    let mut game = Harness::idle(Some(home.path()));
    for foods in 1..=5 {
        game.begin(GamePlan::random(Mode::Classic.rules()).unwrap());
        eat(&mut game, foods);
    }
    drop(game);
    assert_eq!(scores(home.path()), [[1]]);
    assert_eq!(fs::read_dir(home.path().join("unfinished")).unwrap().count(), 4);
}

#[test]
fn games_left_by_closing_the_program_do_not_pile_up_unscored() {
    let home = tempdir().unwrap();
    for foods in 1..=5 {
        let mut game = Harness::idle(Some(home.path()));
        game.begin(GamePlan::random(Mode::Classic.rules()).unwrap());
        eat(&mut game, foods);
    }
    assert_eq!(scores(home.path()), [[1]]);
}

#[test]
fn a_long_seek_ends_where_the_game_did() {
    let replay = Replay::load(fixture("replays/full-board.replay")).unwrap();
    let mut game = Harness::idle(None);
    game.begin(GamePlan::watch(replay.clone()));
    game.app.world_mut().resource_mut::<Playback>().seek(u64::MAX);
    wait_until(|| {
        game.wait(0);
        game.phase() == Phase::Over
    });
    assert_eq!(copperhead::replay::Summary::of(game.view()), *replay.summary());
}

#[test]
fn a_ghost_keeps_step_and_touches_nothing() {
    let replay = recorded(Setup::new(Mode::Classic.rules(), 5), 60);
    let mut game = Harness::idle(None);
    game.begin(GamePlan::race(replay.clone()));
    // Right on top of the ghost, all the way.
    for (step, way) in replay.moves(0).enumerate() {
        game.press([arrow(way)]);
        game.steps(step.min(1) as u64);
        let ghost = game.app.world().resource::<Ghost>().view();
        assert!(ghost.snake().cells().eq(game.view().snake().cells()));
    }
    assert_eq!(game.view().snake().score(), replay.summary().snakes[0].score);
}

#[test]
fn a_replay_plays_at_the_chosen_rate_ignores_steering_and_seeks_both_ways() {
    let setup = Setup::new(Mode::Classic.rules(), 5);
    let mut game = Harness::idle(None);
    game.begin(GamePlan::watch(recorded(setup.clone(), 300)));
    game.app.world_mut().resource_mut::<Playback>().change_rate(9);
    game.press([arrow(Direction::Up)]);
    game.wait(135 + 10 * 135);
    assert_eq!(game.steps_taken(), 2 + 10 * 16);

    game.press([KeyP]);
    for step in [300, 17, 0, 250] {
        game.app.world_mut().resource_mut::<Playback>().seek(step);
        game.wait(0);
        assert_eq!(
            copperhead::replay::Summary::of(game.view()),
            *recorded(setup.clone(), step).summary()
        );
    }
}
