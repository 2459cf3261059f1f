//! Numbered foods.

use copperhead::rules::{Obstacle, Setup, Simulation};

use super::{Piloted, cells_of, moves_to, open_board};
use crate::helpers::{crash_of, play, twisted};

#[test]
fn five_foods_open_one_after_another_and_then_five_more_come() {
    let mut game = Piloted::new("order");
    for waiting in [4, 3, 2, 1] {
        let husks = cells_of(game.view(), Obstacle::Guard);
        assert_eq!((husks.len(), game.view().foods().len()), (waiting, 1));
        game.eat(1);
        assert!(husks.contains(&game.view().foods()[0]));
    }
    game.eat(1);
    assert_eq!(cells_of(game.view(), Obstacle::Guard).len(), 4);
}

#[test]
fn a_food_out_of_its_turn_is_deadly() {
    let mut game = open_board("order", 2, &[(0, 0)]);
    let moves = moves_to(&game, cells_of(game.view(), Obstacle::Guard)[0]);
    play(&mut game, &moves);
    assert_eq!(crash_of(&game), Some(Obstacle::Guard));
}

#[test]
fn it_is_refused_with_a_feast() {
    let refusal = Simulation::new(twisted(Setup::default(), "order feast")).err().unwrap();
    assert!(refusal.to_string().contains("only one of the numbered apples can be next"));
}
