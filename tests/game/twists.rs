//! Each twist alone.

mod arrows;
mod cheese;
mod fairness;
mod hedges;
mod hurdles;
mod keys;
mod magnet;
mod mines;
mod order;
mod phase;
mod statues;

use bevy::prelude::KeyCode::*;
use copperhead::{
    Cell, Direction,
    autopilot::{Generalist, Player},
    rules::{BoardSize, Edges, GameView, Mode, Obstacle, Setup, Simulation, Speed, Start, Wall},
};

use crate::{
    harness::{Harness, assert_board, setup_of},
    helpers::{crash_of, level, play, twisted},
    players::greedy,
};

fn classic(twists: &str) -> Simulation {
    Simulation::new(twisted(Setup::new(Mode::Classic.rules(), 3), twists)).unwrap()
}

fn eat_one(game: &mut Simulation) {
    let eaten = game.view().progress().foods_eaten;
    while game.view().progress().foods_eaten == eaten {
        assert!(!game.view().progress().is_over());
        game.steer(0, greedy(game.view()));
        game.step();
    }
}

/// Classic, with a player that knows its way round.
struct Piloted {
    game: Simulation,
    pilot: Generalist,
}

impl Piloted {
    fn new(twists: &str) -> Self {
        Self { game: classic(twists), pilot: Generalist::default() }
    }

    fn view(&self) -> GameView<'_> {
        self.game.view()
    }

    fn step(&mut self) {
        assert!(!self.view().progress().is_over(), "{:?}", self.view().snake().crash());
        self.game.steer(0, self.pilot.choose(self.game.view(), 0));
        self.game.step();
    }

    fn eat(&mut self, foods: u32) {
        let goal = self.view().progress().foods_eaten + foods;
        while self.view().progress().foods_eaten < goal {
            self.step();
        }
    }
}

/// An open board of 15x11 with a snake on row 5, column 1, and food on these cells in turn.
fn open_board(twists: &str, length: u32, food: &[(i32, i32)]) -> Simulation {
    let mut setup = twisted(Setup::new(Mode::Classic.rules(), 3), twists);
    (setup.rules.size, setup.rules.length) = (BoardSize::new(15, 11), length);
    setup.level.starts.push(Start { cell: Cell::new(5, 1), heading: Direction::Right });
    Simulation::with_food(setup, food.iter().map(|&(row, column)| Cell::new(row, column))).unwrap()
}

fn cells_of(game: GameView, obstacle: Obstacle) -> Vec<Cell> {
    let pieces = game.pieces::<Obstacle>().into_iter();
    pieces.filter(|&(_, it)| it == obstacle).map(|(cell, _)| cell).collect()
}

/// The moves along a row and then along a column.
fn moves_to(game: &Simulation, to: Cell) -> String {
    let from = game.view().snake().head();
    let run = |from: i32, to: i32, less: &str, more: &str| {
        if to < from { less } else { more }.repeat(from.abs_diff(to) as usize)
    };
    run(from.column, to.column, "L", "R") + &run(from.row, to.row, "U", "D")
}

#[test]
fn a_feast_keeps_its_number_of_foods() {
    let mut game = classic("feast:10");
    for _ in 0..4 {
        assert_eq!(game.view().foods().len(), 10);
        eat_one(&mut game);
    }
}

#[test]
fn a_brick_comes_after_every_second_food_clear_of_the_head() {
    let mut game = classic("bricks");
    let mut known = Vec::new();
    for eaten in 1..=8 {
        eat_one(&mut game);
        let (view, head) = (game.view(), game.view().snake().head());
        let is_brick =
            |&cell: &Cell| view.is_blocked(cell) && view.snake().cells().all(|it| it != cell);
        let bricks: Vec<Cell> = view.rules().size.cells().filter(is_brick).collect();
        assert_eq!(bricks.len(), eaten / 2);
        let is_near =
            |brick: &&Cell| brick.row.abs_diff(head.row) + brick.column.abs_diff(head.column) <= 2;
        assert!(bricks.iter().filter(is_near).all(|brick| known.contains(brick)));
        known = bricks;
    }
}

#[test]
fn eating_one_of_a_pair_comes_out_of_the_other() {
    let mut game =
        Simulation::with_food(twisted(setup_of("o > . . . . ."), "portal"), [Cell::new(0, 2)])
            .unwrap();
    let other = game.view().foods()[1];
    play(&mut game, "R");
    assert_eq!(
        game.view().snake().cells().collect::<Vec<_>>(),
        [other, Cell::new(0, 1), Cell::new(0, 0)]
    );
    assert_eq!(game.view().foods(), []);
}

#[test]
fn head_and_tail_swap_on_eating_and_an_old_turn_cannot_kill() {
    let picture = ". . . . . .\n. . o > * .\n. . . . . .";
    let mut game =
        Harness::idle(None).showing(picture, |it| it.rules.twists = "flip".parse().unwrap());
    game.press([ArrowRight]);
    game.assert_board(". . . . . .\n. . < o o .\n. . . . . .");
    game.put_food(Cell::new(2, 5));
    game.press([ArrowRight]);
    game.steps(1);
    game.assert_board(". . . . . .\n. < o o . .\n. . . . . .");
}

#[test]
fn food_drifts_and_bounces() {
    let mut setup = twisted(setup_of("> . . .\n. . . .\n. . . .\n. . . ."), "drift");
    setup.rules.edges = Edges::Wrap;
    let mut game = Simulation::with_food(setup, [Cell::new(1, 1)]).unwrap();
    let places = [(); 3].map(|()| {
        play(&mut game, "RRR");
        game.view().foods()[0].to_string()
    });
    assert_eq!(places, ["2,2", "3,3", "2,2"]);
}

#[test]
fn the_mirror_snake_is_deadly() {
    let mut game = Simulation::with_food(twisted(setup_of("o > . . . ."), "mirror"), []).unwrap();
    play(&mut game, "R");
    assert_board(game.view(), ". o > # # .");
    play(&mut game, "R");
    assert_eq!(crash_of(&game), Some(Obstacle::Rival));
}

#[test]
fn food_never_waits_where_the_mirror_snakes_would_meet() {
    for seed in 0..40 {
        let mut setup = twisted(setup_of("> . .\n. . .\n. . ."), "mirror");
        setup.seed = seed;
        assert_ne!(Simulation::new(setup).unwrap().view().foods(), [Cell::new(1, 1)]);
    }
}

#[test]
fn in_zen_a_short_snake_can_back_out_of_a_dead_end() {
    let mut game =
        Harness::idle(None).showing(". . o >", |it| it.rules.twists = "zen".parse().unwrap());
    game.press([ArrowRight]);
    game.press([ArrowLeft]);
    game.steps(1);
    game.assert_board(". . < o");
}

#[test]
fn after_a_flip_either_side_can_be_chosen() {
    let picture = ". . . .\no > * .\n. . . .";
    for (key, way) in [(ArrowUp, Direction::Up), (ArrowDown, Direction::Down)] {
        let mut game =
            Harness::idle(None).showing(picture, |it| it.rules.twists = "flip".parse().unwrap());
        game.press([ArrowRight]);
        game.press([key]);
        game.steps(1);
        assert_eq!(game.heading(), way);
    }
}

#[test]
fn poison_takes_length_and_gives_no_points() {
    let setup = twisted(setup_of("o o o o o > . . ."), "poison");
    let mut game = Simulation::with_food(setup, []).unwrap();
    play(&mut game, "RRR");
    assert_board(game.view(), ". . . . . . o o >");
    assert_eq!(game.view().snake().score(), 0);
}

#[test]
fn in_zen_a_crash_waits_for_a_turn_either_way() {
    let picture = "o o > .\n. . . .";
    let mut game =
        Harness::idle(None).showing(picture, |it| it.rules.twists = "zen".parse().unwrap());
    game.press([ArrowUp]);
    game.steps(5);
    game.assert_board(picture);
    game.press([ArrowLeft, ArrowDown]);
    game.steps(1);
    game.assert_board(". o o .\n. . v .");
}

#[test]
fn a_pair_that_cannot_work_is_refused_with_the_reason() {
    let refusal = Simulation::new(twisted(Setup::default(), "portal mirror")).err().unwrap();
    assert!(refusal.to_string().contains("no way to dodge"));
}

#[test]
fn a_twist_for_one_snake_is_refused_in_a_match_with_the_reason() {
    let round = |twists| twisted(Setup::for_round(2, Speed::new(6).unwrap(), 0, 1), twists);
    let refusal = Simulation::new(round("feast mirror")).err().unwrap().to_string();
    assert!(refusal.contains("mirror twist is for one snake alone, because"), "{refusal}");
    assert_eq!(Simulation::new(round("feast")).unwrap().view().foods().len(), 3);
}

#[test]
fn in_zen_two_heads_that_meet_both_stop_and_so_does_one_that_follows() {
    let picture = ". . . . . . .\no > o > . < o\n. . . . . . .";
    let mut game = Simulation::with_food(twisted(setup_of(picture), "zen"), []).unwrap();
    game.step();
    assert_board(game.view(), picture);
    assert!(game.view().snakes().all(|snake| snake.crash().is_none()));
}

#[test]
fn only_the_snake_that_eats_is_flipped() {
    let setup = twisted(setup_of(". o > . .\n. o > . ."), "flip");
    let mut game = Simulation::with_food(setup, [Cell::new(1, 3)]).unwrap();
    game.step();
    assert_board(game.view(), ". . o > .\n. < o o .");
}

#[test]
fn a_brick_comes_when_two_snakes_eat_at_once() {
    let mut setup = level(&format!(
        "version: 2\ntwists: bricks\n.>*.......\n..*.......\n{}",
        "..........\n".repeat(8)
    ));
    setup.level.starts.push(Start { cell: Cell::new(1, 1), heading: Direction::Right });
    let mut game = Simulation::new(setup).unwrap();
    game.step();
    assert_eq!(game.view().cells_with::<Wall>().len(), 1);
}
