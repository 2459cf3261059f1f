//! Bodies left behind as stone.

use copperhead::{Cell, rules::Obstacle};

use super::{cells_of, open_board};
use crate::{
    helpers::{crash_of, play},
    invariants::has_goal_in_reach,
};

#[test]
fn the_body_is_left_as_stone_once_the_tail_has_gone() {
    let mut game = open_board("statues", 5, &[(5, 6)]);
    play(&mut game, "RRRRR");
    assert_eq!(cells_of(game.view(), Obstacle::Statue), []);
    play(&mut game, "RRRRRR");
    assert_eq!(cells_of(game.view(), Obstacle::Statue), [1, 2, 3, 4].map(|it| Cell::new(5, it)));
    play(&mut game, "ULLLLLLLLD");
    assert_eq!(crash_of(&game), Some(Obstacle::Statue));
}

#[test]
fn a_statue_outlasts_one_more_meal_and_is_gone_after_four() {
    let mut game = open_board("statues", 5, &[(5, 6), (5, 12), (4, 12), (3, 12), (2, 12)]);
    play(&mut game, "RRRRRRRRRRR");
    let first = cells_of(game.view(), Obstacle::Statue);
    assert_eq!(first.len(), 4);
    play(&mut game, "UUU");
    assert!(first.iter().all(|&cell| !game.view().is_blocked(cell)));
}

#[test]
fn a_statue_never_shuts_food_in() {
    // The body lies from the top edge to the left, round the corner where the next food comes.
    let mut game = open_board("statues", 20, &[(0, 9), (1, 1)]);
    play(&mut game, "ULURRRUUURRRRRR");
    play(&mut game, "RRRRDDDDDDDDDDLLLLLLLLL");
    assert!(cells_of(game.view(), Obstacle::Statue).len() > 8);
    assert!(has_goal_in_reach(game.view()));
}
