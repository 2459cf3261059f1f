//! Whole levels are made in the editor, tested and solved.

use std::fs;

use bevy::prelude::{KeyCode::*, *};

use super::{drag, editor, editor_on, rows, sheet, type_in, with_ctrl};
use crate::{
    art::EditorPreview,
    levels::{LevelFile, Tool},
    play::Phase,
    rules::{Biome, Cell, Direction, Mode},
    window::{
        layout::Layout,
        screen::Screen,
        tests::{
            harness::Desk,
            inspection::{crowded_desk, inspect},
        },
    },
};

const PUZZLE: &str = "version: 3\nname: Hook\ngoal: puzzle\nlength: 2\n\n.>..*\n####.\n..@..";

/// Rightward from the cell given, each thing is chosen by these clicks and then painted.
fn paint_row(desk: &mut Desk, row: i32, things: &[&[&str]]) {
    for (clicks, column) in things.iter().zip(0..) {
        clicks.iter().for_each(|name| desk.click(name));
        drag(desk, MouseButton::Left, [Cell::new(row, column)]);
    }
}

#[test]
fn a_mouse_makes_a_level_with_every_piece_and_its_file_reads_back_the_same() {
    let mut desk = editor_on("all.level", &format!("name: All\n{}", "...........\n".repeat(9)));
    let plain =
        ["Wall", "Portal", "Apple", "Portal", "Exit", "Poison", "Hurdle", "Switch", "Plate"];
    paint_row(&mut desk, 0, &plain.each_ref().map(std::slice::from_ref));
    paint_row(
        &mut desk,
        2,
        &[&["Key"], &["Door"], &["Colour 2"], &["Key"], &["Colour 3"], &["Door"]],
    );
    paint_row(&mut desk, 3, &[&["Start"], &["Erase"], &["Erase"], &["Crate"], &["Mark"]]);
    paint_row(&mut desk, 4, &[&["Numbered"], &[], &["9"], &["Spiked", "Left"], &["Down", "Up"]]);
    paint_row(&mut desk, 6, &[&["Arrow"], &["Up"], &["Down"], &["Left"], &["Extra start", "Up"]]);
    paint_row(
        &mut desk,
        7,
        &[&["Shut gate"], &["Open gate"], &["Beetle, across"], &["Beetle, up"]],
    );
    desk.click("Rival");
    drag(&mut desk, MouseButton::Left, [Cell::new(8, 8)]);
    assert!(desk.shows("Goal: Outscore"), "{:?}", desk.texts());
    desk.click("Boss");
    drag(&mut desk, MouseButton::Left, [Cell::new(6, 8)]);
    desk.press([KeyR]);

    desk.click_through(["Rules", "World", "World", "Edges", "Dark"]);
    let answers = [
        ("Author", "Ann"),
        ("Hint", "Mind the gap"),
        ("Steps for 3", "47"),
        ("Steps for 2", "6x0"),
    ];
    for (question, answer) in answers {
        desk.click(question);
        answer.split("").for_each(|letter| desk.send_key(KeyA, Some(letter)));
        desk.press([Enter]);
    }
    with_ctrl(&mut desk, KeyS);

    let path = desk.home.path().join("levels/all.level");
    let header = "version: 3\nname: All\nauthor: Ann\nhint: Mind the gap\nworld: dunes\nedges: wrap\n\
        twists: dark\ngoal: boss sidewinder\nstars: 47 60\nguards: up left, down left\n";
    let board = r#"
#1*1@!jso..
...........
kxylmz.....
>..$+......
abi%%......
...........
)nu(^...&..
|_~".......
...........
"#;
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("{header}{board}"));
    let read = LevelFile::load(path).unwrap();
    assert_eq!(Ok(&read), sheet(&mut desk).to_level().as_ref());
    assert_eq!(read.starts().len(), 2);
}

#[test]
fn the_keys_reach_every_tool_goal_and_world_and_each_has_its_words() {
    let mut desk = editor();
    let assert_worded = |desk: &mut Desk| {
        let texts = desk.texts();
        let is_id =
            |text: &&String| ["editor-", "boss-", "world-"].iter().any(|it| text.contains(it));
        assert_eq!(texts.iter().find(is_id), None);
    };
    let mut tools = Vec::new();
    for _ in Tool::ALL {
        desk.press([KeyE, Tab]);
        tools.push(desk.focus());
        for _ in 0..6 {
            assert_worded(&mut desk);
            desk.press([KeyR]);
        }
    }
    tools.sort();
    tools.dedup();
    assert_eq!(tools.len(), Tool::ALL.len());

    desk.click("Rules");
    let goals = [(); 9].map(|()| {
        desk.press([ArrowRight, ArrowDown, ArrowLeft]);
        assert_worded(&mut desk);
        desk.press([ArrowUp]);
        sheet(&mut desk).goal.map(|goal| goal.to_string()).unwrap_or_default()
    });
    assert_eq!(goals.join(","), "9,all,exit,survive 190,length 11,outscore 9,boss king,puzzle,");
    desk.press([ArrowDown, ArrowDown]);
    for biome in Biome::ALL {
        desk.press([ArrowRight]);
        assert_worded(&mut desk);
        assert_eq!(sheet(&mut desk).biome, Some(biome));
    }
    desk.click("Mode");
    assert_eq!(sheet(&mut desk).rules.bonus, Mode::Arcade.rules().bonus);
}

#[test]
fn a_puzzle_is_solved_given_its_par_and_watched_and_a_change_takes_both_away() {
    let mut desk = editor_on("hook.level", PUZZLE);
    desk.press([KeyH]);
    desk.until(|desk| desk.shows("Solved in 7 steps"));
    let route = &desk.world().resource::<EditorPreview>().route;
    assert_eq!((route.len(), route.last()), (8, Some(&Cell::new(2, 2))));
    desk.click("Set as par");
    assert!(sheet(&mut desk).stars == Some([7, 7]) && desk.shows("That is its par"));
    desk.click("Watch");
    assert_eq!(desk.screen(), Screen::Viewer);
    desk.press([Escape]);

    desk.click("Arrow");
    desk.click("Up");
    drag(&mut desk, MouseButton::Left, [Cell::new(2, 0)]);
    assert!(sheet(&mut desk).stars.is_none() && !desk.shows("Solved"));
    // The apple is now at the end of a passage that is too narrow to turn in.
    desk.click("Apple");
    drag(&mut desk, MouseButton::Left, [Cell::new(2, 0)]);
    desk.click("Solve");
    desk.until(|desk| desk.shows("Not solved: it has no solution"));
}

#[test]
fn solve_offers_to_make_a_puzzle_of_a_timed_level_whose_marks_are_no_par() {
    let mut desk = editor_on("hook.level", &PUZZLE.replace("goal: puzzle", "stars: 20 30"));
    desk.press([KeyH]);
    assert!(desk.shows("Only a puzzle"));
    desk.click("Make it a puzzle");
    desk.until(|desk| desk.shows("Solved in 7 steps"));
    assert!(sheet(&mut desk).is_puzzle() && sheet(&mut desk).stars.is_none());
    desk.press([KeyZ]);
    assert_eq!((sheet(&mut desk).goal, sheet(&mut desk).stars), (None, Some([20, 30])));
}

#[test]
fn par_is_no_star_mark_and_stepping_through_other_goals_does_not_lose_it() {
    let mut desk = editor_on("hook.level", &PUZZLE.replace("length", "stars: 7 7\nlength"));
    desk.click("Rules");
    desk.press([ArrowRight]);
    assert_eq!(sheet(&mut desk).stars, None);
    desk.press([ArrowLeft]);
    assert_eq!(sheet(&mut desk).stars, Some([7, 7]));
    desk.press([ArrowRight, Escape]);
    desk.click("Rules");
    desk.press([ArrowLeft]);
    assert!(sheet(&mut desk).is_puzzle() && sheet(&mut desk).stars.is_none());
}

#[test]
fn a_goal_keeps_its_amount_when_others_are_looked_through() {
    let mut desk = editor_on("long.level", "version: 3\ngoal: length 40\n\n>.......\n........");
    desk.click("Rules");
    desk.press([ArrowRight; 9]);
    assert_eq!(sheet(&mut desk).goal.unwrap().to_string(), "length 40");
}

#[test]
fn with_an_exit_and_no_goal_the_rules_say_to_reach_the_exit() {
    let mut desk = editor_on("dash.level", "version: 3\n\n>..*......@");
    desk.click("Rules");
    for _ in 0..8 {
        assert!(!desk.shows("Fill the board"));
        desk.press([ArrowRight]);
    }
    assert!(desk.shows("Reach the exit"));
}

#[test]
fn a_search_can_be_stopped() {
    // Its apple is in a dead end, which takes every position of an open board to find out.
    let open = "....................\n".repeat(12);
    let text = format!("version: 3\ngoal: puzzle\nlength: 30\n\n#*#.>..............@\n{open}");
    let mut desk = editor_on("vast.level", &text);
    desk.press([KeyH]);
    assert!(desk.shows("Searching"));
    desk.click("Stop");
    assert!(desk.shows("Ready to play") && desk.find("Stop").is_none());
    desk.press([KeyH, Digit1, Space]);
    assert!(!desk.shows("Searching"), "a change calls it off");
}

#[test]
fn a_puzzle_is_tested_with_no_clock() {
    let mut desk = editor_on("hook.level", PUZZLE);
    desk.press([KeyT]);
    desk.press([ArrowRight]);
    desk.wait();
    desk.wait();
    assert_eq!(desk.game().progress().steps, 1);
    desk.press([KeyT]);
    assert_eq!(desk.screen(), Screen::Editor);
}

#[test]
fn a_won_test_offers_star_marks() {
    let mut desk = editor_on("dash.level", "version: 3\n\n>.........@");
    desk.press([KeyT]);
    desk.step(Direction::Right);
    desk.until_results();
    desk.press([KeyT]);
    assert!(desk.shows("Won in 10 steps"));
    desk.click("Set these star marks");
    assert_eq!(sheet(&mut desk).stars, Some([12, 17]));
    desk.press([KeyZ]);
    assert_eq!(sheet(&mut desk).stars, None);
}

#[test]
fn a_test_begins_at_the_start_under_the_cursor() {
    let mut desk = editor_on("two.level", ">....\n..>..\n.....");
    for (keys, head) in [([KeyB, KeyT], Cell::new(1, 2)), ([ArrowUp, KeyT], Cell::new(0, 0))] {
        desk.press(keys);
        assert_eq!((desk.phase(), desk.game().snake().head()), (Phase::Ready, head));
        desk.press([KeyT]);
    }
}

#[test]
fn a_pad_alone_draws_tests_names_and_saves_a_level() {
    use GamepadButton::*;

    let mut desk = editor();
    let tap =
        |desk: &mut Desk, buttons: &[GamepadButton]| buttons.iter().for_each(|&it| desk.tap(it));
    tap(&mut desk, &[DPadUp, Select, South, DPadRight, DPadRight, DPadRight, South]);
    assert!(rows(&mut desk).contains("........####....."));
    tap(&mut desk, &[West, DPadLeft, West, LeftTrigger, RightTrigger]);
    tap(&mut desk, &[RightTrigger2, RightTrigger2, North, South]);
    assert!(rows(&mut desk).contains("........##v......") && !rows(&mut desk).contains('>'));
    desk.tap(Start);
    assert_eq!(desk.screen(), Screen::Game);
    desk.tap(East);

    desk.tap(East);
    assert_eq!(desk.focus(), "Start");
    tap(&mut desk, &[DPadDown; 8]);
    while desk.focus() != "Save" {
        assert!(["File", "Back"].contains(&desk.focus().as_str()), "{}", desk.focus());
        desk.tap(DPadLeft);
    }
    tap(&mut desk, &[South, DPadDown, South]);
    for _ in 0..6 {
        match desk.focus().as_str() {
            "Done" => {}
            letter if letter.len() == 1 => desk.tap(DPadDown),
            _ => desk.tap(DPadLeft),
        }
    }
    assert_eq!(desk.focus(), "Done");
    desk.tap(South);
    assert_eq!(fs::read_dir(desk.home.path().join("levels")).unwrap().count(), 1);
}

#[test]
fn the_panel_and_its_dialogs_fit_with_all_that_they_can_show() {
    let mut desk = crowded_desk();
    desk.click_through(["Editor", "File"]);
    inspect(&mut desk);
    desk.click_through(["New puzzle", "Name"]);
    type_in(&mut desk, &"W".repeat(40));
    desk.click_through(["Numbered", "Solve"]);
    desk.until(|desk| desk.find("Watch").is_some());
    inspect(&mut desk);
    desk.click_through(["Rules", "Hint"]);
    type_in(&mut desk, &"Long hint ".repeat(10));
    inspect(&mut desk);
    desk.click("Steps for 3");
    inspect(&mut desk);
    desk.press([Escape, Escape]);
    desk.click_through(["Save", "File", "Open a level", "More for"]);
    inspect(&mut desk);
}

#[test]
fn in_the_smallest_window_all_of_the_panel_is_in_view() {
    let mut desk = editor();
    desk.resize(640, 480, 1.0);
    desk.click_through(["File", "New puzzle"]);
    let mut places = Vec::new();
    for _ in Tool::ALL {
        desk.press([KeyE]);
        places.push(desk.area_of("Test").unwrap());
    }
    places.dedup();
    assert_eq!(places.len(), 1, "buttons stay where they are");
    desk.press([KeyH]);
    desk.until(|desk| desk.find("Watch").is_some());
    let panel = desk.world().resource::<Layout>().panel;
    assert!(desk.area_of("Set as par").unwrap().max.y < panel.max.y);
}
