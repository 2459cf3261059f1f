//! Tiles that are leapt over.

use copperhead::{Direction, rules::GivesWay};

use super::{Piloted, moves_to, open_board};
use crate::helpers::{crash_of, play};

#[test]
fn a_head_leaps_a_hurdle_from_any_side_and_lands_on_floor() {
    let game = open_board("hurdles", 2, &[]);
    let hurdles = game.view().cells_with::<GivesWay>();
    assert_eq!(hurdles.len(), 4);
    for (hurdle, way) in hurdles.into_iter().flat_map(|it| Direction::ALL.map(|way| (it, way))) {
        let landing = game.view().destination(hurdle.toward(way.opposite()), way);
        assert_eq!(landing, Some(hurdle.toward(way)));
    }
}

#[test]
fn a_snake_can_leap_over_itself_where_it_spans_a_hurdle() {
    let mut game = open_board("hurdles", 12, &[]);
    let hurdles = game.view().cells_with::<GivesWay>();
    let hurdle = *hurdles.iter().min_by_key(|hurdle| hurdle.column).unwrap();
    let moves = moves_to(&game, copperhead::Cell::new(hurdle.row, 1));
    play(&mut game, &moves);
    play(&mut game, &"R".repeat(hurdle.column as usize - 1));
    play(&mut game, "ULD");
    assert_eq!(
        (crash_of(&game), game.view().snake().head()),
        (None, hurdle.toward(Direction::Down))
    );
}

#[test]
fn each_meal_puts_up_one_more() {
    let mut game = Piloted::new("hurdles");
    game.eat(3);
    assert_eq!(game.view().cells_with::<GivesWay>().len(), 7);
}
