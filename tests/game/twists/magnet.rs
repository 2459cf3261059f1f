//! Food that creeps.

use copperhead::{Cell, rules::Simulation};

use super::open_board;
use crate::{
    harness::setup_of,
    helpers::{play, twisted},
};

#[test]
fn food_comes_a_cell_nearer_every_second_step_and_waits_beside_the_head() {
    let mut game = open_board("magnet", 1, &[(5, 9)]);
    let places = ["RR", "RR", "U", "D"].map(|moves| {
        play(&mut game, moves);
        game.view().foods()[0].column
    });
    assert_eq!(places, [8, 7, 7, 6]);
    play(&mut game, "UD");
    assert_eq!(game.view().foods(), [Cell::new(5, 6)]);
}

#[test]
fn food_goes_to_the_nearest_of_two_heads_and_not_through_a_wall() {
    let creeps_to = |middle_row| {
        let picture = format!("v . . . . . . v\n. . . . . . . .\n{middle_row}\n. . . . . . . .");
        let setup = twisted(setup_of(&picture), "magnet");
        let mut game = Simulation::with_food(setup, [Cell::new(2, 4)]).unwrap();
        (0..2).for_each(|_| game.step());
        game.view().foods()[0].column
    };
    assert_eq!([". . . . . . . .", ". . . . . # . ."].map(creeps_to), [5, 4]);
}
