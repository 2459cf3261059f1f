//! Arrows that turns leave behind.

use copperhead::{Cell, Direction};

use super::open_board;
use crate::helpers::{crash_of, play};

/// It turns down on row 5, column 4, and comes back there heading left.
const ROUND_TO_ARROW: &str = "RRRDDRRUULL";

#[test]
fn an_arrow_turns_the_next_head_whatever_it_is_told_and_only_once() {
    let mut game = open_board("arrows", 2, &[]);
    play(&mut game, ROUND_TO_ARROW);
    assert_eq!(game.view().snake().preview(Direction::Up).unwrap().to, Cell::new(6, 4));
    play(&mut game, "L");
    assert_eq!(game.view().snake().head(), Cell::new(6, 4));
    play(&mut game, "LURR");
    assert_eq!(game.view().snake().head(), Cell::new(5, 5));
}

#[test]
fn a_snake_goes_on_the_way_that_an_arrow_has_turned_it() {
    let mut game = open_board("arrows", 2, &[]);
    play(&mut game, "RRRDDDRRUUULLL");
    game.step();
    assert_eq!(game.view().snake().head(), Cell::new(7, 4));
}

#[test]
fn an_arrow_never_turns_a_head_back() {
    // It turns right on row 2, column 4, and comes to that cell from the right.
    let mut game = open_board("arrows", 1, &[]);
    play(&mut game, "RRRUUURRRUUL");
    play(&mut game, "LDDLL");
    assert_eq!(game.view().snake().head(), Cell::new(2, 3));
}

#[test]
fn an_arrow_never_turns_a_head_into_a_crash() {
    // The arrow on row 5, column 4 points down, and the head comes there along the row below.
    let mut game = open_board("arrows", 6, &[]);
    play(&mut game, "RRRDDDDRRUUULLLURR");
    assert_eq!((crash_of(&game), game.view().snake().head()), (None, Cell::new(5, 5)));
}
