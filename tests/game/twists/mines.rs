//! Mines, fuses and blasts.

use copperhead::{
    Cell,
    rules::{Obstacle, Simulation},
};

use super::{cells_of, moves_to, open_board};
use crate::helpers::{crash_of, play};

/// The head is two cells to the left of the mine, which it has just lit.
fn lit() -> (Simulation, Cell) {
    let mut game = open_board("mines", 1, &[(5, 2), (5, 11)]);
    play(&mut game, "R");
    let mine = cells_of(game.view(), Obstacle::Mine)[0];
    for to in [Cell::new(mine.row, 3), Cell::new(mine.row, mine.column - 2)] {
        let moves = moves_to(&game, to);
        play(&mut game, &moves);
    }
    (game, mine)
}

#[test]
fn eating_plants_a_mine_by_the_next_food_and_it_waits_for_a_head() {
    let mut game = open_board("mines", 1, &[(5, 2), (5, 11)]);
    assert_eq!(cells_of(game.view(), Obstacle::Mine), []);
    play(&mut game, "R");
    play(&mut game, &"RULD".repeat(5));
    let [mine] = cells_of(game.view(), Obstacle::Mine)[..] else { panic!("there is one mine") };
    assert!(mine.row.abs_diff(5) <= 2 && mine.column.abs_diff(11) <= 2);
}

#[test]
fn the_blast_covers_three_by_three_after_four_moves_and_lasts_four() {
    let (mut game, mine) = lit();
    let blocked = [(); 9].map(|()| {
        let view = game.view();
        let is_blocked =
            |&cell: &Cell| view.is_blocked(cell) && view.snake().cells().all(|it| it != cell);
        let cells = Vec::from_iter(view.rules().size.cells().filter(is_blocked));
        assert!(cells.iter().all(|it| it.row.abs_diff(mine.row) <= 1));
        let turn = ["U", "L", "D", "R"][view.progress().steps as usize % 4];
        let turn =
            if view.snake().head().column == mine.column - 2 && turn == "R" { "L" } else { turn };
        play(&mut game, turn);
        cells.len()
    });
    assert_eq!(blocked, [1, 1, 1, 1, 9, 9, 9, 9, 0]);
}

#[test]
fn a_head_that_runs_straight_past_gets_away_and_one_that_lingers_does_not() {
    let crash = |moves| {
        let (mut game, _) = lit();
        play(&mut game, moves);
        crash_of(&game)
    };
    assert_eq!(crash("URRRR"), None);
    assert_eq!(crash("URRRD"), Some(Obstacle::Mine));
}
