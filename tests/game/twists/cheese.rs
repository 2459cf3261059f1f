//! Holes in the body.

use copperhead::{
    Cell, Direction,
    rules::{Obstacle, Passable, Simulation},
};

use super::open_board;
use crate::{
    harness::setup_of,
    helpers::{crash_of, play, twisted},
};

#[test]
fn a_head_crosses_the_body_on_every_other_cell() {
    let crash = |moves| {
        let mut game = open_board("cheese", 14, &[]);
        play(&mut game, moves);
        crash_of(&game)
    };
    assert_eq!(crash("RRRRRDLLUU"), None);
    assert_eq!(crash("RRRRRDLLLUU"), Some(Obstacle::Itself));
}

#[test]
fn a_hole_is_still_there_once_the_head_has_crossed_it() {
    let mut game = open_board("cheese", 20, &[]);
    play(&mut game, "RRRRRDLLUUU");
    let holes = game.view().cells_with::<Passable>();
    assert_eq!(holes.iter().filter(|&&hole| hole == Cell::new(5, 4)).count(), 2);
}

#[test]
fn a_snake_cannot_turn_back_through_its_neck() {
    for moves in ["RRR", "RRRR"] {
        let mut game = open_board("cheese", 8, &[]);
        play(&mut game, moves);
        assert!(game.view().snake().preview(Direction::Left).unwrap().crash.is_some());
    }
}

#[test]
fn a_rival_crosses_a_hole_too() {
    let picture = ". v . . . . . .\n. . . . . . . .\no > . . . . . .\n. . . . . . . .";
    let mut setup = twisted(setup_of(picture), "cheese");
    setup.rules.length = 9;
    let mut game = Simulation::with_food(setup, []).unwrap();
    for heading in
        [Direction::Left, Direction::Down, Direction::Right, Direction::Down, Direction::Down]
    {
        game.steer(0, heading);
        game.step();
    }
    assert_eq!(game.view().snake().head(), Cell::new(3, 1));
    assert!(game.view().snakes().all(|snake| snake.crash().is_none()));
}
