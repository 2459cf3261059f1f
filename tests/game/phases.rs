//! Pausing, ending and playing again.

use bevy::{
    input::{ButtonState, keyboard::KeyboardFocusLost},
    prelude::KeyCode::*,
};
use copperhead::{
    Direction,
    play::{GamePlan, Phase},
    rules::{Mode, Setup},
};

use crate::harness::{Harness, MILLISECOND};

fn running() -> Harness {
    let mut game = Harness::classic();
    game.press([ArrowRight]);
    game
}

fn crashed() -> Harness {
    let mut game = running();
    game.steps(20);
    game
}

#[test]
fn p_esc_and_losing_focus_all_pause() {
    let pauses: [fn(&mut Harness); 3] = [
        |game| game.press([KeyP]),
        |game| game.press([Escape]),
        |game| _ = game.app.world_mut().write_message(KeyboardFocusLost),
    ];
    for pause in pauses {
        let mut game = running();
        pause(&mut game);
        game.wait(1000);
        assert_eq!((game.phase(), game.steps_taken()), (Phase::Paused, 1));
    }
}

#[test]
fn resuming_gives_a_moment_and_goes_on_where_it_stopped() {
    let mut game = running();
    game.wait(100);
    game.press([KeyP]);
    game.wait(777);
    game.press([KeyP]);
    game.wait(890);
    assert_eq!((game.phase(), game.steps_taken()), (Phase::Countdown, 1));
    game.press([ArrowUp]);
    game.wait(35);
    assert_eq!((game.phase(), game.steps_taken()), (Phase::Running, 1));
    game.wait(10);
    assert_eq!((game.steps_taken(), game.heading()), (2, Direction::Up));
}

#[test]
fn keys_pressed_while_paused_do_not_become_turns() {
    let mut game = running();
    game.press([KeyP, ArrowUp]);
    game.press([ArrowDown, KeyP]);
    game.steps(2);
    assert_eq!(game.heading(), Direction::Right);
}

#[test]
fn keys_pressed_as_the_snake_dies_do_not_dismiss_the_result() {
    let mut game = crashed();
    game.press([Enter, ArrowUp, KeyP]);
    game.wait(500);
    game.send(Space, ButtonState::Pressed, false);
    game.wait(500);
    game.send(Space, ButtonState::Pressed, true);
    game.wait(500);
    assert_eq!(game.phase(), Phase::Over);
}

#[test]
fn enter_space_or_r_plays_again_with_nothing_carried_over() {
    let fresh = Harness::classic();
    for key in [Enter, Space, KeyR] {
        let mut game = crashed();
        game.wait(700);
        game.press([ArrowUp, key]);
        game.wait(500);
        assert_eq!((game.phase(), game.view().progress()), (Phase::Ready, fresh.view().progress()));
        assert!(game.view().snake().cells().eq(fresh.view().snake().cells()));
        game.press([ArrowRight]);
        game.steps(2);
        assert_eq!((game.steps_taken(), game.heading()), (3, Direction::Right));
    }
}

#[test]
fn in_mid_game_r_must_be_held() {
    let mut game = running();
    game.press([KeyR]);
    game.wait(600);
    game.send(KeyR, ButtonState::Pressed, false);
    game.wait(450);
    assert_eq!(game.phase(), Phase::Running);
    game.wait(60);
    assert_eq!((game.phase(), game.steps_taken()), (Phase::Ready, 0));
}

#[test]
fn only_a_chosen_seed_is_played_again() {
    let rules = Mode::Classic.rules();
    for (plan, same) in
        [(GamePlan::new(Setup::new(rules, 4)), true), (GamePlan::random(rules), false)]
    {
        let mut game = Harness::idle(None);
        game.begin(plan.unwrap());
        let seed = game.app.world().resource::<Setup>().seed;
        game.press([ArrowUp]);
        game.steps(20);
        game.wait(700);
        game.press([Enter]);
        assert_eq!(game.app.world().resource::<Setup>().seed == seed, same);
    }
}

#[test]
fn a_hundred_restarts_leak_no_entity() {
    let mut game = Harness::classic();
    let counts: Vec<u32> = (0..100)
        .map(|_| {
            game.put_food(game.view().snake().head().toward(Direction::Up));
            game.press([ArrowUp]);
            game.steps(20);
            (0..4).for_each(|_| game.frame(200 * MILLISECOND));
            game.press([Enter]);
            assert_eq!(game.phase(), Phase::Ready);
            game.app.world().entities().count_spawned()
        })
        .collect();
    assert!(counts.iter().all(|&count| count == counts[0]), "{counts:?}");
}
