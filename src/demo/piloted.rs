//! A computer player on an open board.

use crate::{
    autopilot::{Generalist, Player},
    rules::{BoardSize, Cell, Direction, Rules, Setup, Simulation, Speed, Start},
};

const LENGTH: u32 = 20;
/// A snake that covers one cell in this many crowds the board.
const CROWDED: u32 = 4;
const LEAST_BENDS: usize = 3;
const MOST_UNSEEN_STEPS: u64 = 80;

pub(super) struct Piloted {
    size: BoardSize,
    /// Of the next game.
    seed: u64,
    /// It goes straight for the food, which is quicker to plan than the perfect player's routes.
    player: Generalist,
}

impl Piloted {
    pub fn new(size: BoardSize, seed: u64) -> Self {
        let side = |cells: u16| cells.clamp(Setup::SHORTEST_SHOWN, Setup::LONGEST_SHOWN);
        let size = BoardSize::new(side(size.width), side(size.height));
        Self { size, seed, player: Generalist::default() }
    }

    /// Another game, some way in. The snake unrolls to its length, which is quicker than eating.
    pub fn begin(&mut self) -> Simulation {
        let (size, speed) = (self.size, Speed::nearest(5));
        let length = LENGTH.min(size.area() / CROWDED / 2);
        let mut setup = Setup::new(Rules { size, length, speed, ..Rules::default() }, self.seed);
        let cell = Cell::new((size.height / 2).into(), 0);
        setup.level.starts.push(Start { cell, heading: Direction::Right });
        let mut game = Simulation::new(setup).expect("its size is in range");
        (self.seed, self.player) = (self.seed.wrapping_add(1), Generalist::default());
        for _ in 0..MOST_UNSEEN_STEPS {
            if is_worth_showing(&game) || !self.has_moves(&game) {
                break;
            }
            self.step(&mut game);
        }
        game
    }

    pub fn has_moves(&self, game: &Simulation) -> bool {
        (game.view().snake().length() as u32) < self.size.area() / CROWDED
    }

    pub fn step(&mut self, game: &mut Simulation) {
        game.steer(0, self.player.choose(game.view(), 0));
        game.step();
    }
}

fn is_worth_showing(game: &Simulation) -> bool {
    let snake = game.view().snake();
    let ways = Vec::from_iter(snake.segments().map(|(_, segment)| segment.entered));
    snake.coiled() == 0 && ways.chunk_by(PartialEq::eq).count() > LEAST_BENDS
}
