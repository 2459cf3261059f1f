//! Pace, stalls and crash grace.

use std::time::Duration;

use bevy::prelude::KeyCode::*;
use copperhead::{
    Direction,
    rules::{Edges, Mode, Setup, Speed},
};

use crate::harness::{Harness, MILLISECOND};

const AT_THE_EDGE: &str = ". . . .
                           o o > .
                           . . . .";

/// The head is against the edge, and the fatal step has just fallen due.
fn in_grace(mut game: Harness) -> Harness {
    game.press([ArrowRight]);
    game.wait(135);
    game
}

fn endless(speed: u8) -> Harness {
    let mut game = Harness::idle(None).showing("o > . . .", |setup| {
        setup.rules.edges = Edges::Wrap;
        setup.rules.speed = Speed::new(speed).unwrap();
    });
    game.press([ArrowRight]);
    game
}

#[test]
fn each_speed_has_its_time() {
    for (speed, time) in (1..).zip([400, 330, 270, 220, 180, 135, 111, 89, 60]) {
        let mut game = endless(speed);
        game.wait(3 * time - 1);
        assert_eq!(game.steps_taken(), 3);
        game.wait(1);
        assert_eq!(game.steps_taken(), 4);
    }
}

#[test]
fn a_fatal_step_comes_80_ms_late() {
    let mut game = in_grace(Harness::on(AT_THE_EDGE));
    game.wait(79);
    assert!(!game.view().progress().is_over());
    game.wait(1);
    assert!(game.view().progress().is_over());
}

#[test]
fn a_key_in_the_grace_steps_at_once_and_the_pace_goes_on_from_there() {
    let mut game = in_grace(Harness::on(AT_THE_EDGE));
    game.wait(60);
    game.press([ArrowUp, ArrowLeft]);
    assert_eq!((game.steps_taken(), game.heading()), (2, Direction::Up));
    game.wait(134);
    assert_eq!(game.steps_taken(), 2);
    game.wait(1);
    assert_eq!((game.steps_taken(), game.heading()), (3, Direction::Left));
}

#[test]
fn a_key_in_the_grace_is_judged_against_the_last_real_move() {
    for (key, saved) in
        [(ArrowDown, true), (ArrowRight, true), (ArrowLeft, false), (ArrowUp, false)]
    {
        let mut game = Harness::on(
            "o o > . . .
             . . . . . .",
        );
        game.press([ArrowRight]);
        game.press([ArrowUp]);
        game.wait(140);
        game.press([key]);
        assert_eq!(game.steps_taken() == 2, saved, "{key:?}");
        game.wait(75);
        assert_eq!(game.view().progress().is_over(), !saved, "{key:?}");
    }
}

#[test]
fn grace_can_be_switched_off() {
    let game = Harness::with_settings("crash_grace = false").showing(AT_THE_EDGE, |_| {});
    assert!(in_grace(game).view().progress().is_over());
}

#[test]
fn the_same_turns_give_the_same_game_at_any_frame_rate() {
    let play = |frames_a_second: u32| {
        let mut game = Harness::new(Setup::new(Mode::Arcade.rules(), 3));
        game.put_food(copperhead::Cell::new(12, 9));
        game.press([ArrowRight]);
        let mut turns = [ArrowUp, ArrowLeft, ArrowDown, ArrowRight].into_iter().cycle();
        let mut next_turn = 5;
        for _ in 0..frames_a_second * 6 {
            game.frame(Duration::from_secs(1) / frames_a_second);
            if game.steps_taken() == next_turn {
                game.press(turns.next());
                next_turn += 5;
            }
        }
        let view = game.view();
        (view.progress().clone(), view.snake().cells().collect::<Vec<_>>(), view.snake().score())
    };
    let games = [20, 60, 144, 240].map(play);
    assert!(games[0].0.steps > 50 && games[0].2 > 0, "{:?}", games[0]);
    assert!(games.iter().all(|game| *game == games[0]), "{games:#?}");
}

#[test]
fn a_stall_advances_one_step_at_most() {
    for stall in [201, 250, 5000] {
        let mut game = endless(9);
        game.wait(50);
        game.frame(stall * MILLISECOND);
        game.wait(59);
        assert_eq!(game.steps_taken(), 2);
    }
}

#[test]
fn a_frame_that_holds_two_ticks_stops_at_the_crash() {
    let mut game =
        Harness::idle(None).showing(AT_THE_EDGE, |it| it.rules.speed = Speed::new(9).unwrap());
    game.press([ArrowRight]);
    game.wait(55);
    game.frame(200 * MILLISECOND);
    assert_eq!((game.steps_taken(), game.view().progress().is_over()), (2, true));
}
