//! Steering that never betrays the player.

use bevy::{input::ButtonState, prelude::KeyCode::*};
use copperhead::{Direction, play::Phase};

use crate::harness::Harness;

const OPEN: &str = ". . . . . .
                    . . . . . .
                    . . . . . .
                    o o > . . .
                    . . . . . .";

fn running() -> Harness {
    let mut game = Harness::on(OPEN);
    game.press([ArrowRight]);
    game
}

#[test]
fn the_board_waits_for_the_first_direction() {
    let mut game = Harness::on(OPEN);
    game.press([Enter, Space, KeyP, KeyR, KeyX]);
    game.wait(2000);
    assert_eq!((game.phase(), game.steps_taken()), (Phase::Ready, 0));
}

#[test]
fn the_first_key_steps_at_once_and_left_goes_right() {
    use Direction::*;
    for (key, way) in [(ArrowUp, Up), (ArrowRight, Right), (ArrowDown, Down), (ArrowLeft, Right)] {
        let mut game = Harness::on(OPEN);
        game.wait(100);
        game.press([key]);
        assert_eq!((game.steps_taken(), game.heading()), (1, way));
        game.wait(134);
        assert_eq!(game.steps_taken(), 1, "time on the ready board does not count");
    }
}

#[test]
fn wasd_goes_by_position_and_turns_on_the_very_next_step() {
    let mut game = running();
    let turns = [KeyD, KeyW, KeyA, KeyA, KeyS].map(|key| {
        let before = game.steps_taken();
        game.wait(134);
        game.press([key]);
        game.wait(1);
        assert_eq!(game.steps_taken(), before + 1);
        game.heading().letter()
    });
    assert_eq!(turns, ['R', 'U', 'L', 'L', 'D']);
}

#[test]
fn two_quick_turns_make_a_u_turn() {
    let mut game = running();
    game.press([ArrowUp]);
    game.steps(1);
    game.press([ArrowLeft, ArrowDown]);
    game.steps(2);
    game.assert_board(
        ". . . . . .
         . . . . . .
         . . o o . .
         . . v . . .
         . . . . . .",
    );
}

#[test]
fn turns_pressed_with_the_starting_key_are_kept() {
    let mut game = Harness::on(OPEN);
    game.press([ArrowUp, ArrowLeft]);
    game.steps(1);
    assert_eq!((game.steps_taken(), game.heading()), (2, Direction::Left));
}

#[test]
fn a_third_waiting_turn_is_dropped() {
    let mut game = running();
    game.press([ArrowUp, ArrowLeft, ArrowUp]);
    game.steps(3);
    assert_eq!(game.heading(), Direction::Left);
}

#[test]
fn equal_and_opposite_presses_take_no_place_in_the_queue() {
    let mut game = running();
    game.press([ArrowRight, ArrowLeft, ArrowUp, KeyW, ArrowDown, ArrowRight]);
    game.steps(1);
    assert_eq!(game.heading(), Direction::Up);
    game.steps(1);
    assert_eq!(game.heading(), Direction::Right);
}

#[test]
fn key_repeat_does_not_steer() {
    let mut game = Harness::on(OPEN);
    game.send(ArrowUp, ButtonState::Pressed, false);
    game.wait(5);
    game.press([ArrowRight]);
    game.send(ArrowUp, ButtonState::Pressed, true);
    game.steps(2);
    assert_eq!(game.heading(), Direction::Right);
}

#[test]
fn rebound_keys_steer_and_the_old_ones_do_not() {
    let mut game = Harness::with_settings("[keys]\nup_2 = 'E'").showing(OPEN, |_| {});
    game.press([KeyW]);
    assert_eq!(game.phase(), Phase::Ready);
    game.press([KeyE]);
    assert_eq!(game.heading(), Direction::Up);
}

#[test]
fn with_two_keys_the_snake_turns_as_it_faces() {
    let mut game = Harness::with_settings("relative_steering = true").showing(OPEN, |_| {});
    game.press([ArrowUp]);
    game.press([ArrowLeft, ArrowDown, ArrowLeft]);
    game.steps(2);
    assert_eq!(game.heading(), Direction::Left);
    game.press([ArrowRight]);
    game.steps(1);
    assert_eq!(game.heading(), Direction::Up);
}
