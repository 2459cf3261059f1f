//! Keys and locks.

use copperhead::rules::Obstacle;

use super::{Piloted, cells_of, moves_to, open_board};
use crate::{
    helpers::{crash_of, play},
    invariants::goals,
};

#[test]
fn taking_the_key_turns_the_block_into_food_and_gives_nothing_itself() {
    let mut game = open_board("keys", 2, &[(5, 3)]);
    let locks = cells_of(game.view(), Obstacle::Wall);
    assert_eq!((locks.len(), game.view().foods()), (1, vec![]));
    play(&mut game, "RR");
    assert_eq!(game.view().foods(), locks);
    assert_eq!((game.view().snake().length(), game.view().snake().score()), (2, 0));
}

#[test]
fn a_locked_block_is_deadly() {
    let mut game = open_board("keys", 2, &[(0, 0)]);
    let moves = moves_to(&game, cells_of(game.view(), Obstacle::Wall)[0]);
    play(&mut game, &moves);
    assert_eq!(crash_of(&game), Some(Obstacle::Wall));
}

#[test]
fn in_a_feast_each_key_opens_one_lock() {
    let mut game = Piloted::new("keys feast");
    assert_eq!(goals(game.view()).len(), 3);
    while game.view().foods().is_empty() {
        game.step();
    }
    assert_eq!((game.view().foods().len(), cells_of(game.view(), Obstacle::Wall).len()), (1, 2));
}

#[test]
fn what_comes_out_of_a_crate_and_a_lock_is_not_packed_again() {
    let mut game = Piloted::new("keys crates");
    game.eat(3);
    assert!(game.view().progress().steps < 300);
}
