//! The computer, playing alone.

use bevy::prelude::KeyCode::*;
use copperhead::{
    Cell, SnakeGame,
    autopilot::{Autopilot, Generalist, Strategy, Trial, play_out},
    play::{GamePlan, Playback},
    rules::{BoardSize, Mode, Outcome, Setup},
};

use crate::{
    harness::{Harness, MILLISECOND, setup_of},
    helpers::wait_until,
};

fn trial(width: u16, height: u16, seed: u64, strategy: Strategy) -> Trial {
    Trial::run(BoardSize::new(width, height), seed, &mut *strategy.player()).unwrap()
}

#[test]
fn it_fills_every_small_board_whether_its_sides_are_odd_or_even() {
    for (width, height) in (2..=7).flat_map(|width| (2..=7).map(move |height| (width, height))) {
        for (seed, strategy) in
            [(1, Strategy::Perfect), (2, Strategy::Perfect), (3, Strategy::Cycle)]
        {
            assert!(trial(width, height, seed, strategy).is_won, "{width}x{height} {strategy}");
        }
    }
}

#[test]
fn on_an_even_board_it_never_enters_the_tails_cell() {
    for (width, height) in [(2, 2), (2, 5), (6, 6), (7, 4)] {
        let trial = trial(width, height, 4, Strategy::Perfect);
        let mut game = SnakeGame::with_cells(width.into(), height.into(), trial.food).unwrap();
        for way in trial.moves {
            let body: Vec<Cell> = game.body().collect();
            assert!(!body.contains(&body[0].toward(way)));
            game.step(way);
        }
        assert_eq!(game.score() + 1, u32::from(width * height));
    }
}

#[test]
fn it_beats_the_published_figure_on_ten_by_ten() {
    let steps: usize =
        (100..108).map(|seed| trial(10, 10, seed, Strategy::Perfect).moves.len()).sum();
    assert!(steps / 8 < 1032, "{}", steps / 8);
}

#[test]
fn it_wins_from_where_a_person_starts() {
    for (mode, size) in [
        (Mode::Classic, "5x5"),
        (Mode::Arcade, "9x7"),
        (Mode::Pocket, "10x6"),
        (Mode::Pocket, "6x9"),
    ] {
        let mut setup = Setup::new(mode.rules(), 1);
        setup.rules.size = size.parse().unwrap();
        let replay = play_out(setup, &mut [&mut Autopilot::default()], 9999).unwrap();
        assert_eq!(replay.summary().outcome, Some(Outcome::Won), "{size}");
    }
}

#[test]
fn among_walls_it_fills_most_of_the_board_and_never_circles_for_ever() {
    for seed in 0..4 {
        let mut setup = setup_of(
            ". . . . . . . .
             . o > . . . . .
             . . . # # . . .
             . . . # # . . .
             . . . . . . . .
             . . . . . . . .",
        );
        setup.seed = seed;
        let replay = play_out(setup, &mut [&mut Generalist::default()], 20_000).unwrap();
        assert!(
            replay.summary().outcome.is_some() && replay.summary().snakes[0].length > 33,
            "{}",
            replay.summary()
        );
    }
}

#[test]
fn watched_at_fast_forward_it_plays_the_same_game_and_takes_no_keys() {
    let mut setup = Setup::new(Mode::Classic.rules(), 3);
    setup.rules.size = BoardSize::new(7, 6);
    let mut game = Harness::idle(None);
    game.begin(GamePlan::new(setup.clone()).unwrap().for_autopilot());
    game.app.world_mut().resource_mut::<Playback>().change_rate(8);
    wait_until(|| {
        game.press([ArrowUp]);
        game.frame(16 * MILLISECOND);
        game.view().progress().is_over()
    });
    let alone = play_out(setup, &mut [&mut Autopilot::default()], 9999).unwrap();
    assert_eq!(copperhead::replay::Summary::of(game.view()), *alone.summary());
}
