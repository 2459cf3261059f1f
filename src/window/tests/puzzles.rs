//! Choosing and playing puzzles.

use std::fs;

use bevy::{
    input::{
        ButtonState,
        gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::{Key, KeyboardInput},
    },
    prelude::{KeyCode::*, *},
};
use tempfile::TempDir;

use super::{
    editing::pixel_of,
    harness::Desk,
    inspection::{crowded_desk, inspect},
    reader::{ask, is_announced, reading},
};
use crate::{
    levels::{Format, LevelFile},
    play::{GamePlan, Phase, PuzzleMotion, replay_so_far},
    rules::{Cell, Direction},
    window::{Opening, scene::HintedMove, screen::Screen},
};

/// Of the second puzzle, in which the apple straight ahead is a trap.
const SOLUTION: &str = "UULLDDDDRRUURRRR";

fn open_second() -> Desk {
    let mut desk = Desk::new();
    desk.click_through(["Puzzles", "2. Last things last"]);
    assert_eq!(desk.phase(), Phase::Untimed);
    desk
}

fn open_text(text: &str) -> Desk {
    let level = LevelFile::parse(text.as_bytes(), Format::Own).unwrap();
    let plan = GamePlan::ranked(level.setup(0)).unwrap().with_brought_level(&level);
    Desk::opening(TempDir::new().unwrap(), Opening::Game(plan), |_| {})
}

impl Desk {
    /// All in one frame. `<` undoes, `>` redoes, `!` restarts and `?` asks for a hint.
    fn enter(&mut self, keys: &str) {
        let codes = [ArrowUp, ArrowRight, ArrowDown, ArrowLeft, KeyZ, KeyY, KeyR, KeyH];
        keys.chars().for_each(|key| self.send_key(codes["URDL<>!?".find(key).unwrap()], None));
        (0..keys.len() + 2).for_each(|_| self.frame(150));
    }

    fn steps(&self) -> u64 {
        self.game().progress().steps
    }

    fn hinted_move(&mut self) -> Option<Direction> {
        let world = self.world();
        world.query::<&HintedMove>().iter(world).next().map(|hinted| hinted.0)
    }

    fn click_cell(&mut self, row: i32, column: i32) {
        let point = pixel_of(self, Cell::new(row, column));
        self.click_at(point);
        self.wait();
    }
}

#[test]
fn no_key_is_lost_and_the_results_lead_to_the_next_puzzle() {
    let mut desk = open_second();
    desk.wait();
    assert!(desk.steps() == 0 && desk.shows("Par 16"));
    desk.enter(SOLUTION);
    desk.until_results();
    assert!(desk.shows("Solved at par!"));
    desk.press([Enter]);
    assert!(desk.phase() == Phase::Untimed && desk.shows("Puzzle 3 of 24"));

    let mut desk = desk.reopen();
    desk.click("Puzzles");
    assert!(desk.shows("1 of 24 solved, 1 at par"));
    assert!(desk.find("2. Last things last, At par").is_some());
    assert_eq!(desk.focus(), "1. One step at a time");
}

#[test]
fn a_fatal_move_is_refused_with_a_bump_and_a_dead_end_is_said() {
    let mut desk = open_second();
    desk.enter("RRRR");
    assert!(desk.shows("Stuck") && is_announced(&mut desk, "Stuck"));
    for key in [ArrowRight, ArrowLeft] {
        desk.press([key]);
        let world = desk.world();
        assert!(world.query::<&PuzzleMotion>().single(world).unwrap().bump_shown().is_some());
        desk.wait();
    }
    assert_eq!((desk.phase(), desk.steps()), (Phase::Untimed, 4));
}

#[test]
fn undo_and_redo_cross_meals_and_restarts_and_leave_no_trace_in_the_replay() {
    let mut desk = open_second();
    let standing = |desk: &Desk| (desk.steps(), desk.game().snake().length());
    for (keys, expected) in [
        ("RRR", (3, 4)),
        ("<<", (1, 3)),
        (">", (2, 4)),
        ("!", (0, 3)),
        ("<", (2, 4)),
        ("<<<<", (0, 3)),
        ("U>", (1, 3)),
    ] {
        desk.enter(keys);
        assert_eq!(standing(&desk), expected, "{keys}");
    }
    desk.enter(&SOLUTION[1..]);
    desk.until_results();
    let replay = replay_so_far(desk.world());
    assert_eq!(String::from_iter(replay.moves(0).map(Direction::letter)), SOLUTION);
    desk.click_through(["Watch", "Back", "Play again"]);
    assert!(desk.steps() == 0 && desk.shows("Par 16, best 16"));
}

#[test]
fn a_hint_counts_down_the_steps_to_undo_and_then_leads_to_the_exit() {
    let mut desk = open_second();
    desk.enter("RR?");
    desk.until(|desk| desk.shows("Undo 2 steps"));
    desk.enter("<");
    assert!(desk.shows("Undo one step") && desk.hinted_move().is_none());
    desk.enter("<");
    assert!(desk.shows("16 steps to go"));
    while let Some(way) = desk.hinted_move() {
        desk.enter(&way.letter().to_string());
        assert_eq!(desk.hinted_move(), None);
        desk.enter("?");
    }
    desk.until_results();
    assert!(desk.shows("Solved at par!"));
}

#[test]
fn a_hint_says_when_par_is_out_of_reach() {
    let mut desk = open_text("version: 3\ngoal: puzzle\nstars: 3 3\nlength: 1\n\n>*.@\n....");
    desk.enter("?");
    desk.until(|desk| desk.shows("3 steps to go"));
    assert!(!desk.shows("over par"));
    desk.enter("D?");
    desk.until(|desk| desk.shows("4 steps to go, for 2 over par"));
}

#[test]
fn a_puzzle_left_half_done_comes_back_and_unknown_keys_are_kept() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("puzzles.json");
    let stored = r#"{"version":1,"later":[1],"unfinished":{"Other":"UU","Fire doors":"RUx"}}"#;
    fs::write(&path, stored).unwrap();
    let mut desk = Desk::in_home(home);
    desk.click_through(["Puzzles", "5. Fire doors"]);
    assert_eq!(desk.steps(), 1, "as far as the stored moves can be made");
    desk.press([Escape]);
    desk.click("2. Last things last");
    [ArrowUp, ArrowUp, ArrowLeft, Escape].into_iter().for_each(|key| desk.send_key(key, None));
    desk.until(|desk| desk.screen() == Screen::Puzzles);
    assert_eq!(desk.focus(), "2. Last things last, Begun");

    let mut desk = desk.reopen();
    let stored: serde_json::Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert_eq!((&stored["later"][0], &stored["unfinished"]["Other"]), (&1.into(), &"UU".into()));
    desk.click_through(["Puzzles", "2. Last things last"]);
    assert_eq!((desk.steps(), desk.game().snake().length()), (3, 4));
    desk.enter("<<<");
    assert_eq!(desk.game().snake().head(), Cell::new(2, 2));
}

#[test]
fn a_held_key_repeats_but_stops_when_it_is_let_go() {
    let mut desk = open_text("version: 3\ngoal: puzzle\n\n..>..........*\n.\n.\n.\n@");
    desk.key_event(ArrowRight, ButtonState::Pressed, None);
    let (window, logical_key, state) = (desk.window, Key::ArrowRight, ButtonState::Pressed);
    let repeat = KeyboardInput {
        key_code: ArrowRight,
        logical_key,
        state,
        text: None,
        repeat: true,
        window,
    };
    for _ in 0..17 {
        desk.frame(30);
        desk.world().write_message(repeat.clone());
    }
    desk.key_event(ArrowRight, ButtonState::Released, None);
    desk.frame(30);
    let steps = desk.steps();
    desk.wait();
    assert_eq!((steps, desk.steps()), (5, 5));
}

#[test]
fn a_pad_steps_undoes_redoes_asks_and_repeats() {
    use GamepadButton::*;

    let mut desk = open_second();
    for (button, steps) in [(DPadUp, 1), (LeftTrigger, 0), (RightTrigger, 1), (North, 0)] {
        desk.tap(button);
        desk.wait();
        assert_eq!(desk.steps(), steps, "{button:?}");
    }
    desk.tap(West);
    desk.until(|desk| desk.hinted_move().is_some());
    let held = RawGamepadButtonChangedEvent::new(desk.pad.unwrap(), DPadRight, 1.0);
    desk.world().write_message(RawGamepadEvent::Button(held));
    (0..2).for_each(|_| desk.wait());
    assert_eq!(desk.steps(), 4);
}

#[test]
fn the_mouse_walks_to_a_cell_and_works_the_buttons() {
    let mut desk = open_second();
    desk.click_cell(0, 2);
    assert_eq!(desk.game().snake().head(), Cell::new(0, 2));
    desk.click_cell(1, 2);
    assert_eq!(desk.steps(), 1, "a click on the neck undoes");
    for (button, steps) in [("Redo", 2), ("Restart", 0), ("Undo", 2)] {
        desk.click(button);
        desk.wait();
        assert_eq!(desk.steps(), steps, "{button}");
    }
}

#[test]
fn a_screen_reader_reads_the_board_and_hears_each_move() {
    let mut desk = open_second();
    let row = "Row 3: tail, body, head, floor, apple, floor, exit".to_owned();
    assert!(reading(&mut desk).contains(&row), "{:?}", reading(&mut desk));
    desk.enter("RU");
    assert!(is_announced(&mut desk, "Row 3, column 4. Up wall, Right apple, Down wall"));
    assert!(is_announced(&mut desk, "Blocked. Up wall"));
    ask(&mut desk, "Undo", accesskit::Action::Click, None);
    desk.wait();
    assert_eq!(desk.steps(), 0);
}

#[test]
fn a_puzzle_from_a_file_gets_its_par_or_is_said_to_have_no_solution() {
    let mut desk = open_text("version: 3\ngoal: puzzle\nstars: 20 30\n\n..>.*\n.\n.\n.\n....@");
    desk.until(|desk| desk.shows("Par 6"));
    desk.enter("RRDLDRDD");
    desk.until_results();
    assert!(desk.shows("2 over the par of 6") && desk.find("Next puzzle").is_none());

    let mut desk = open_text("version: 3\ngoal: puzzle\n\n..>.*\n...##\n...##\n...##\n@..##");
    desk.enter("?");
    desk.until(|desk| desk.shows("This puzzle has no solution."));
}

#[test]
fn keys_are_for_another_screen_while_it_covers_a_puzzle() {
    let mut desk = open_second();
    desk.world().resource_mut::<NextState<Screen>>().set(Screen::Help);
    desk.settle();
    desk.enter("UU");
    assert_eq!(desk.steps(), 0);
}

#[test]
fn the_window_sleeps_while_the_player_thinks() {
    let mut desk = open_second();
    desk.enter("UU");
    (0..4).for_each(|_| desk.wait());
    (0..2).for_each(|_| desk.settle());
    let world = desk.world();
    assert!(!world.query::<&Camera>().single(world).unwrap().is_active);
}

#[test]
fn the_menu_the_panel_and_the_results_fit() {
    let mut desk = crowded_desk();
    desk.click_through(["Puzzles", "2. Last things last"]);
    desk.enter("RR?");
    desk.until(|desk| desk.shows("Undo 2 steps"));
    inspect(&mut desk);
    desk.enter("!");
    desk.enter(SOLUTION);
    desk.until_results();
    inspect(&mut desk);
    desk.click("Back");
    inspect(&mut desk);
}
