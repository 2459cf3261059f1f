//! A headless step through the real schedule: `cargo bench --no-default-features --bench step`

mod common;

use std::time::Instant;

use common::{median, memory_megabytes};
use copperhead::{
    Cell, Direction, SnakeGame,
    rules::{BoardSize, Edges, Rules, Setup, Simulation},
};

const ROUNDS: usize = 15;
const STEPS_A_ROUND: u32 = 300_000;

/// A snake that winds over a square wrapping board, a row at a time, and never meets itself.
struct Case {
    name: &'static str,
    game: Simulation,
    side: u32,
    steps: u32,
    nanoseconds: Vec<f64>,
}

impl Case {
    fn new(name: &'static str, side: u16, length: u32) -> Self {
        let mut rules = Rules::default();
        (rules.size, rules.edges, rules.length) = (BoardSize::new(side, side), Edges::Wrap, 1);
        let setup = Setup::new(rules, 0);
        let mut cell = Simulation::new(setup.clone()).unwrap().view().snake().head();
        let food = (0..length - 1).map(|step| {
            cell = rules.size.neighbour(cell, heading(step, side.into()), Edges::Wrap);
            cell
        });
        // One food stays, as in a real game, but where the snake cannot reach it.
        let game = Simulation::with_food(setup, food.chain([Cell::new(-1, -1)])).unwrap();
        let mut case = Self { name, game, side: side.into(), steps: 0, nanoseconds: Vec::new() };
        case.run(length);
        assert_eq!(case.game.view().snake().length(), length as usize);
        case
    }

    fn run(&mut self, steps: u32) {
        for _ in 0..steps {
            self.game.steer(0, heading(self.steps, self.side));
            self.game.step();
            self.steps += 1;
        }
        assert!(!self.game.view().progress().is_over());
    }
}

fn heading(step: u32, side: u32) -> Direction {
    if (step + 1).is_multiple_of(side) { Direction::Down } else { Direction::Right }
}

fn main() {
    // First, while the peak is its own.
    let mut game =
        SnakeGame::new(10_000, 10_000, (1..=10_000).map(|at| format!("0,{at}"))).unwrap();
    let last = (1..10_000).map(|_| "R").chain(["D"]).map(|way| game.r#move(way).unwrap()).last();
    assert_eq!(last, Some(9_999));
    println!("largest SnakeGame: peak {:.1} MB", memory_megabytes("VmHWM"));

    let mut cases = [
        Case::new("20x20, length 10", 20, 10),
        Case::new("10000x10000, length 10", 10_000, 10),
        Case::new("10000x10000, length 100000", 10_000, 100_000),
        Case::new("400x400, length 100000", 400, 100_000),
    ];
    // In turns, so that a busy moment of the machine falls on all alike.
    for _ in 0..ROUNDS {
        for case in &mut cases {
            let start = Instant::now();
            case.run(STEPS_A_ROUND);
            case.nanoseconds.push(start.elapsed().as_secs_f64() * 1e9 / f64::from(STEPS_A_ROUND));
        }
    }
    let base = median(&cases[0].nanoseconds);
    for case in &cases {
        let time = median(&case.nanoseconds);
        println!(
            "{:28} {:.2} million steps a second, {:.2}x the first's time",
            case.name,
            1e3 / time,
            time / base
        );
    }
}
