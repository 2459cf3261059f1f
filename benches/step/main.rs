//! A headless step through the real schedule: `cargo bench --no-default-features --bench step`

#[path = "../common/mod.rs"]
mod common;
mod minimal;

use bevy::{input::InputPlugin, prelude::*, state::app::StatesPlugin, time::TimePlugin};
use common::{median, memory_megabytes, ratios, seconds, spread};
use copperhead::{
    Cell, Direction, SnakeGame,
    play::{GamePlan, PlayPlugin},
    rules::{
        BoardSize, Edges, Food, NextHeading, Position, Progress, Rules, Setup, Simulation, Step,
    },
};
use minimal::Minimal;

const ROUNDS: usize = 15;
const STEPS_A_ROUND: u32 = 300_000;
/// One food stays, as in a real game, but where the snake cannot reach it.
const OUT_OF_REACH: Cell = Cell::new(-1, -1);

trait Game {
    fn go(&mut self, heading: Direction);
    fn is_over(&self) -> bool;
}

impl Game for Minimal {
    fn go(&mut self, heading: Direction) {
        self.step(heading);
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }
}

impl Game for Simulation {
    fn go(&mut self, heading: Direction) {
        self.steer(0, heading);
        self.step();
    }

    fn is_over(&self) -> bool {
        self.view().progress().is_over()
    }
}

/// The schedule that the window runs, which also records the game.
struct Played {
    app: App,
    snake: Entity,
    /// With none it is in the world, and is run by its label, as the window does.
    schedule: Option<Schedule>,
}

impl Played {
    fn new(side: u16, length: u32) -> Self {
        let mut app = App::new();
        app.add_plugins((TimePlugin, InputPlugin, StatesPlugin, PlayPlugin));
        let world = app.world_mut();
        GamePlan::new(wrapping(side, length)).unwrap().begin(world);
        let food = world.query_filtered::<Entity, With<Food>>().single(world).unwrap();
        world.entity_mut(food).insert(Position(OUT_OF_REACH));
        let snake = world.query_filtered::<Entity, With<NextHeading>>().single(world).unwrap();
        Self { app, snake, schedule: None }
    }

    fn run_directly(mut self) -> Self {
        self.schedule = self.app.world_mut().resource_mut::<Schedules>().remove(Step);
        self
    }
}

impl Game for Played {
    fn go(&mut self, heading: Direction) {
        self.app.world_mut().get_mut::<NextHeading>(self.snake).unwrap().0 = heading;
        match &mut self.schedule {
            Some(schedule) => schedule.run(self.app.world_mut()),
            None => self.app.world_mut().run_schedule(Step),
        }
    }

    fn is_over(&self) -> bool {
        self.app.world().resource::<Progress>().is_over()
    }
}

/// A snake that winds over a square wrapping board, a row at a time, and never meets itself.
struct Case {
    name: &'static str,
    game: Box<dyn Game>,
    side: u32,
    steps: u32,
    seconds: Vec<f64>,
}

impl Case {
    fn new(name: &'static str, side: u16, game: impl Game + 'static) -> Self {
        Self { name, game: Box::new(game), side: side.into(), steps: 0, seconds: Vec::new() }
    }

    fn grown(name: &'static str, side: u16, length: u32) -> Self {
        let setup = wrapping(side, 1);
        let mut cell = Simulation::new(setup.clone()).unwrap().view().snake().head();
        let food = (0..length - 1).map(|step| {
            cell =
                BoardSize::new(side, side).neighbour(cell, heading(step, side.into()), Edges::Wrap);
            cell
        });
        let mut game = Simulation::with_food(setup, food.chain([OUT_OF_REACH])).unwrap();
        (0..length).for_each(|step| game.go(heading(step, side.into())));
        assert_eq!(game.view().snake().length(), length as usize);
        Self { steps: length, ..Self::new(name, side, game) }
    }

    fn run_round(&mut self) {
        let steps = self.steps..self.steps + STEPS_A_ROUND;
        self.steps = steps.end;
        self.seconds.push(seconds(|| steps.for_each(|it| self.game.go(heading(it, self.side)))));
        assert!(!self.game.is_over());
    }
}

fn wrapping(side: u16, length: u32) -> Setup {
    let mut rules = Rules::default();
    (rules.size, rules.edges, rules.length) = (BoardSize::new(side, side), Edges::Wrap, length);
    Setup::new(rules, 0)
}

fn heading(step: u32, side: u32) -> Direction {
    if (step + 1).is_multiple_of(side) { Direction::Down } else { Direction::Right }
}

fn main() {
    // These first, while the peak of memory is their own.
    one_wall();
    let mut game =
        SnakeGame::new(10_000, 10_000, (1..=10_000).map(|at| format!("0,{at}"))).unwrap();
    let last = (1..10_000).map(|_| "R").chain(["D"]).map(|way| game.r#move(way).unwrap()).last();
    assert_eq!(last, Some(9_999));
    println!("largest SnakeGame: peak {:.1} MB", memory_megabytes("VmHWM"));

    let mut cases = [
        Case::new("five minimal systems", 20, Minimal::new(20, 10)),
        Case::new("the same, run by label", 20, Minimal::new(20, 10).run_by_label()),
        Case::grown("20x20, length 10", 20, 10),
        Case::new("the window's schedule", 20, Played::new(20, 10).run_directly()),
        Case::new("the same, run by label", 20, Played::new(20, 10)),
        Case::grown("10000x10000, length 10", 10_000, 10),
        Case::grown("10000x10000, length 100000", 10_000, 100_000),
        Case::grown("400x400, length 100000", 400, 100_000),
    ];
    // In turns, so that a busy moment of the machine falls on all alike.
    (0..ROUNDS).for_each(|_| cases.iter_mut().for_each(Case::run_round));
    for Case { name, seconds, .. } in &cases {
        let nanoseconds = median(seconds) * 1e9 / f64::from(STEPS_A_ROUND);
        let [first, second] = [0, 1].map(|base| spread(&ratios(seconds, &cases[base].seconds), 2));
        println!(
            "{name:32} {nanoseconds:.0} ns a step; {first} times the first, {second} the second"
        );
    }
}

/// Laying out the largest board, and a thousand steps on it.
fn one_wall() {
    let play = |walls: &[Cell]| {
        let mut setup = wrapping(10_000, 10);
        setup.level.walls.extend(walls);
        seconds(|| {
            let mut game = Simulation::new(setup).unwrap();
            (0..1000).for_each(|_| game.step());
        })
    };
    let walls: [&[Cell]; 2] = [&[], &[Cell::new(1234, 5678)]];
    let [open_peak, walled_peak] = walls.map(|walls| {
        play(walls);
        memory_megabytes("VmHWM")
    });
    let (open, walled): (Vec<f64>, Vec<f64>) =
        (0..ROUNDS).map(|_| (play(walls[0]), play(walls[1]))).unzip();
    println!(
        "10000x10000 with one wall: {:.1} ms, {} times as long as with none; peak {walled_peak:.1} MB against {open_peak:.1}",
        median(&walled) * 1e3,
        spread(&ratios(&walled, &open), 2),
    );
}
