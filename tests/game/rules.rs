//! Moving, eating, dying, scoring and winning.

use std::time::Duration;

use bevy::prelude::{KeyCode::*, With};
use copperhead::{Cell, Direction, play::Phase, rules::*};

use crate::{
    harness::{Harness, arrow, assert_board, setup_of},
    helpers::{crash_of, play},
};

/// The move along a loop through every cell of a board with an even number of rows.
fn along_the_loop(game: GameView) -> Direction {
    let (Cell { row, column }, size) = (game.snake().head(), game.rules().size);
    let (last_row, last_column) = (i32::from(size.height) - 1, i32::from(size.width) - 1);
    match (row % 2 == 0, column) {
        (_, 0) if row > 0 => Direction::Up,
        (true, _) if column < last_column => Direction::Right,
        (false, _) if column > 1 || row == last_row => Direction::Left,
        _ => Direction::Down,
    }
}

#[test]
fn with_food_the_tail_stays_and_without_it_moves() {
    let mut game = Harness::on("o > * . . . .");
    game.press([ArrowRight]);
    game.assert_board("o o > . . . .");
    game.put_food(Cell::new(0, 6));
    game.steps(1);
    game.assert_board(". o o > . . *");
}

#[test]
fn entering_the_tail_cell_is_safe_unless_that_step_eats() {
    let board = || setup_of("o o o >\n. . . .");
    let mut game = Simulation::with_food(board(), []).unwrap();
    play(&mut game, "DLURDLUR");
    assert!(!game.view().progress().is_over());

    let mut game = Simulation::with_food(board(), [Cell::new(0, 2)]).unwrap();
    play(&mut game, "DLU");
    assert_eq!(crash_of(&game), Some(Obstacle::Itself));
    assert_eq!(game.view().snake().score(), 0);
}

#[test]
fn a_dead_snake_stays_whole_and_says_what_it_hit() {
    for (key, obstacle, cell) in
        [(ArrowUp, Obstacle::Edge, (-1, 2)), (ArrowRight, Obstacle::Wall, (0, 3))]
    {
        let mut game = Harness::on("o o > #\n. . . .");
        game.press([key]);
        game.wait(500);
        game.assert_board("o o > #\n. . . .");
        let crash = game.view().snake().crash().unwrap();
        assert_eq!((crash.obstacle, crash.cell), (obstacle, Cell::new(cell.0, cell.1)));
        assert_eq!(game.phase(), Phase::Over);
    }
}

#[test]
fn a_solid_edge_is_a_ring_of_walls_and_a_wrapping_one_is_open() {
    for (edges, walls, after) in [(Edges::Solid, 14, ". . o >"), (Edges::Wrap, 0, "> . . o")] {
        let mut game = Harness::idle(None).showing(". . o >", |setup| setup.rules.edges = edges);
        game.press([ArrowRight]);
        game.wait(100);
        game.assert_board(after);
        let world = game.app.world_mut();
        assert_eq!(world.query_filtered::<(), With<Wall>>().iter(world).count(), walls);
    }
}

#[test]
fn each_mode_starts_on_the_middle_row_heading_right() {
    for (mode, row, length) in [(Mode::Classic, 7, 4), (Mode::Arcade, 12, 5), (Mode::Pocket, 5, 7)]
    {
        let game = Simulation::new(Setup::new(mode.rules(), 0)).unwrap();
        let snake = game.view().snake();
        assert!(snake.cells().all(|cell| cell.row == row));
        assert_eq!((snake.length(), snake.heading()), (length, Direction::Right));
    }
}

#[test]
fn a_snake_too_long_for_the_board_starts_shorter() {
    let mut rules = Mode::Pocket.rules();
    rules.size = BoardSize::new(5, 1);
    assert_board(Simulation::new(Setup::new(rules, 0)).unwrap().view(), "o o > . .");
}

#[test]
fn each_scoring_gives_its_points() {
    for (scoring, near, far) in
        [("count", 1, 1), ("flat:100", 100, 100), ("level", 6, 6), ("decay", 97, 10)]
    {
        let mut setup = setup_of(&format!("> {}", ". ".repeat(120)));
        setup.rules.scoring = scoring.parse().unwrap();
        let mut game = Simulation::with_food(setup, [Cell::new(0, 3), Cell::new(0, 120)]).unwrap();
        play(&mut game, "RRR");
        assert_eq!(game.view().snake().score(), near);
        play(&mut game, &"R".repeat(117));
        assert_eq!(game.view().snake().score(), near + far);
    }
}

/// A game on one long row that has just eaten `foods` in a line.
fn after_eating(mode: Mode, foods: i32) -> Simulation {
    let mut setup = setup_of(&format!("> {}", ". ".repeat(foods as usize + 15)));
    let size = setup.rules.size;
    setup.rules = mode.rules();
    (setup.rules.size, setup.rules.edges, setup.rules.length) = (size, Edges::Wrap, 1);
    let mut game = Simulation::with_food(setup, (1..=foods).map(|at| Cell::new(0, at))).unwrap();
    play(&mut game, &"R".repeat(foods as usize));
    game
}

#[test]
fn arcade_quickens_by_a_percent_a_food_down_to_60_ms() {
    let step_time = |foods| after_eating(Mode::Arcade, foods).view().progress().step_time;
    assert_eq!(step_time(1), Duration::from_micros(109_890));
    assert_eq!(step_time(70), Duration::from_millis(60));
}

#[test]
fn a_bonus_comes_after_every_nth_food_and_gives_points_but_no_length() {
    for (mode, every, base, per_step, life) in
        [(Mode::Arcade, 10, 100, 10, 40), (Mode::Pocket, 5, 30, 2, 20)]
    {
        assert_eq!(after_eating(mode, every - 1).view().bonus(), None);
        let mut game = after_eating(mode, every);
        let (score, length) = (game.view().snake().score(), game.view().snake().length());
        let distance = (game.view().bonus().unwrap().column - every) as u64;
        play(&mut game, &"R".repeat(distance as usize));
        assert_eq!(game.view().snake().score() - score, base + per_step * (life - distance));
        assert_eq!((game.view().snake().length(), game.view().bonus()), (length, None));
    }
}

#[test]
fn a_board_played_to_the_last_cell_is_won_whatever_the_bonus_does() {
    let mut setup = setup_of(&format!("o > . . . .{}", "\n. . . . . .".repeat(5)));
    let mut bonus = BonusRule::POCKET;
    (bonus.every, bonus.steps) = (1, 1000);
    setup.rules.bonus = Some(bonus);
    let mut game = Harness::new(setup);
    game.press([ArrowRight]);
    while !game.view().progress().is_over() {
        assert_eq!(game.view().foods().len(), 1);
        game.press([arrow(along_the_loop(game.view()))]);
        game.steps(1);
    }
    assert_eq!(game.view().progress().outcome, Some(Outcome::Won));
    assert_eq!(game.view().snake().length(), 36);
}

#[test]
fn a_setup_that_cannot_be_played_is_refused_with_the_reason() {
    let refusal = |change: fn(&mut Setup)| {
        let mut setup = setup_of("o > .");
        change(&mut setup);
        Simulation::new(setup).err().unwrap().to_string()
    };
    assert!(refusal(|it| it.rules.size.width = 0).contains("0x1"));
    assert!(refusal(|it| it.rules.scoring = Scoring::Flat(0)).contains("flat:0"));
    assert!(refusal(|it| it.rules.length = 0).contains("length"));
    assert!(refusal(|it| it.level.walls.push(Cell::new(1, 0))).contains("1,0 is off the board"));
    assert!(refusal(|it| it.level.walls.push(Cell::new(0, 1))).contains("more than one"));
}
