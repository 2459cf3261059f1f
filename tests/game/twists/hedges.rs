//! Hedges along the body.

use copperhead::{Cell, rules::Obstacle};

use super::{cells_of, open_board};
use crate::helpers::{crash_of, play};

fn beside(columns: std::ops::RangeInclusive<i32>) -> Vec<Cell> {
    [4, 6].into_iter().flat_map(|row| columns.clone().map(move |it| Cell::new(row, it))).collect()
}

#[test]
fn hedges_line_the_body_from_behind_the_neck_to_the_tail() {
    let mut game = open_board("hedges", 7, &[(5, 11)]);
    play(&mut game, "RRRRRRRRR");
    assert_eq!(cells_of(game.view(), Obstacle::Hedge), beside(4..=7));
    // They wait with the tail while the snake grows.
    play(&mut game, "R");
    assert_eq!(cells_of(game.view(), Obstacle::Hedge), beside(4..=8));
    play(&mut game, "R");
    assert_eq!(cells_of(game.view(), Obstacle::Hedge), beside(5..=9));
}

#[test]
fn a_head_treads_down_shoots_and_crashes_into_a_hedge() {
    let mut game = open_board("hedges", 14, &[]);
    play(&mut game, "RRRRRRRRULL");
    assert_eq!(crash_of(&game), None);
    play(&mut game, "L");
    assert_eq!(crash_of(&game), Some(Obstacle::Hedge));
}
