//! The baseline: five chained Bevy systems that move a snake of entities, and do no more.

use std::collections::VecDeque;

use bevy::{ecs::schedule::SingleThreadedExecutor, platform::collections::HashSet, prelude::*};
use copperhead::{
    Cell, Direction,
    rules::{BoardSize, Edges},
};

#[derive(Component)]
struct Position(Cell);

#[derive(Component)]
struct Food;

#[derive(Component)]
struct Snake {
    segments: VecDeque<Entity>,
    heading: Direction,
    head: Cell,
    has_eaten: bool,
}

#[derive(Resource)]
struct Board {
    size: BoardSize,
    taken: HashSet<Cell>,
}

#[derive(Resource, Default)]
struct Input(Direction);

#[derive(Resource, Default)]
struct Progress {
    score: u32,
    is_over: bool,
}

pub struct Minimal {
    world: World,
    /// With none it is in the world, and is run by its label, as an app's schedules are.
    schedule: Option<Schedule>,
}

impl Minimal {
    pub fn new(side: u16, length: i32) -> Self {
        let mut world = World::new();
        let cells = || (0..length).map(|column| Cell::new(0, -column));
        let segments = cells().map(|cell| world.spawn(Position(cell)).id()).collect();
        let (heading, head) = Default::default();
        world.spawn(Snake { segments, heading, head, has_eaten: false });
        world.spawn((Food, Position(Cell::new(-1, -1))));
        world.insert_resource(Board { size: BoardSize::new(side, side), taken: cells().collect() });
        world.init_resource::<Input>();
        world.init_resource::<Progress>();
        let mut schedule = Schedule::new(Update);
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule.add_systems((steer, advance, eat, collide, score).chain());
        Self { world, schedule: Some(schedule) }
    }

    pub fn run_by_label(mut self) -> Self {
        self.schedule.take().into_iter().for_each(|schedule| self.world.add_schedule(schedule));
        self
    }

    pub fn step(&mut self, heading: Direction) {
        self.world.resource_mut::<Input>().0 = heading;
        match &mut self.schedule {
            Some(schedule) => schedule.run(&mut self.world),
            None => self.world.run_schedule(Update),
        }
    }

    pub fn is_over(&self) -> bool {
        self.world.resource::<Progress>().is_over
    }
}

fn steer(mut snakes: Query<&mut Snake>, input: Res<Input>) {
    snakes.iter_mut().for_each(|mut snake| snake.heading = input.0);
}

fn advance(
    mut snakes: Query<&mut Snake>,
    mut cells: Query<&mut Position>,
    mut board: ResMut<Board>,
) {
    for mut snake in &mut snakes {
        snake.head = board.size.neighbour(snake.head, snake.heading, Edges::Wrap);
        snake.segments.rotate_right(1);
        let mut position = cells.get_mut(snake.segments[0]).unwrap();
        board.taken.remove(&position.0);
        position.0 = snake.head;
    }
}

fn eat(mut snakes: Query<&mut Snake>, foods: Query<&Position, With<Food>>) {
    for mut snake in &mut snakes {
        snake.has_eaten = foods.iter().any(|food| food.0 == snake.head);
    }
}

fn collide(snakes: Query<&Snake>, mut board: ResMut<Board>, mut progress: ResMut<Progress>) {
    snakes.iter().for_each(|snake| progress.is_over |= !board.taken.insert(snake.head));
}

fn score(snakes: Query<&Snake>, mut progress: ResMut<Progress>) {
    snakes.iter().for_each(|snake| progress.score += u32::from(snake.has_eaten));
}
