//! The "design snake game" interface.

use copperhead::{Cell, SnakeGame};

fn scores(width: i32, height: i32, food: &str, moves: &str) -> Vec<i32> {
    let mut game = SnakeGame::new(width, height, food.split_whitespace()).unwrap();
    moves.chars().map(|letter| game.r#move(&letter.to_string()).unwrap()).collect()
}

#[test]
fn the_known_examples_come_out() {
    assert_eq!(scores(4, 3, "0,2 1,2 1,1", "RRDLL"), [0, 1, 2, 3, 3]);
    assert_eq!(scores(3, 3, "2,0", "DDDR"), [0, 1, -1, -1]);
    assert_eq!(scores(2, 2, "0,1 1,1", "RDLR"), [1, 2, 2, -1]);
    assert_eq!(scores(2, 2, "", "RLD"), [0, 0, 0]);
}

#[test]
fn turning_back_is_legal_at_length_two() {
    assert_eq!(scores(3, 1, "0,1", "RLRR"), [1, 1, 1, 1]);
}

#[test]
fn food_off_the_board_is_never_eaten() {
    assert_eq!(scores(2, 1, "0,2 0,1", "RR"), [0, -1]);
    assert_eq!(scores(2, 1, "-1,0", "U"), [-1]);
    assert_eq!(scores(2, 1, "99999999999,0", "R"), [0]);
}

#[test]
fn food_under_the_snake_waits_for_the_head() {
    assert_eq!(scores(3, 1, "0,0", "RL"), [0, 1]);
}

#[test]
fn a_full_board_plays_on() {
    assert_eq!(scores(2, 2, "0,1 1,1 1,0", "RDLURD"), [1, 2, 3, 3, 3, 3]);
}

#[test]
fn the_largest_board_takes_twenty_thousand_foods() {
    let across = (1..10_000).map(|column| Cell::new(0, column));
    let down = (1..10_000).map(|row| Cell::new(row, 9_999));
    let mut game = SnakeGame::with_cells(10_000, 10_000, across.chain(down)).unwrap();
    let last = ["R", "D"].map(|way| (1..10_000).map(|_| game.r#move(way).unwrap()).max());
    assert_eq!(last, [Some(9_999), Some(19_998)]);
}

#[test]
fn bad_input_is_an_error_that_names_the_item() {
    let error = |width, height, food: &[&str]| {
        SnakeGame::new(width, height, food).err().unwrap().to_string()
    };
    assert!(error(0, 3, &[]).contains("width is 0"));
    assert!(error(3, 10_001, &[]).contains("height is 10001"));
    assert!(error(3, 3, &["0,1", "1;2"]).starts_with("food 2: \"1;2\""));

    let mut game = SnakeGame::new(3, 3, ["0,1"]).unwrap();
    assert!(game.r#move("X").unwrap_err().to_string().contains("\"X\""));
    assert_eq!(game.r#move("R"), Ok(1));
}
