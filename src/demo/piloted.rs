//! A computer player on an open board.

use std::iter::repeat_n;

use crate::{
    autopilot::{Generalist, Player},
    rules::{BoardSize, Cell, Direction, Rules, Setup, Simulation, Speed, Start},
};

const LENGTH: u32 = 20;
/// A snake that covers one cell in this many crowds the board.
const CROWDED: u32 = 4;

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

    /// Another game, some way in. The snake unrolls along an S in the middle of the board, which
    /// takes neither meals nor thought.
    pub fn begin(&mut self) -> Simulation {
        use Direction::{Down, Left, Right, Up};
        let (size, speed) = (self.size, Speed::nearest(5));
        let (across, rise) = ((size.width - 3).min(5), ((size.height - 2) / 2).min(3));
        let top = (size.height - 2 * rise) / 2;
        let (row, onward) =
            if self.seed.is_multiple_of(2) { (top, Down) } else { (top + 2 * rise, Up) };
        let runs =
            [(Right, across), (onward, rise), (Left, across), (onward, rise), (Right, across)];
        let moves =
            Vec::from_iter(runs.into_iter().flat_map(|(way, cells)| repeat_n(way, cells.into())));

        let length = LENGTH.min(moves.len() as u32).min(size.area() / CROWDED / 2);
        let mut setup = Setup::new(Rules { size, length, speed, ..Rules::default() }, self.seed);
        let cell = Cell::new(row.into(), ((size.width - across) / 2).into());
        setup.level.starts.push(Start { cell, heading: Right });
        let mut game = Simulation::new(setup).expect("its size is in range");
        for heading in moves {
            game.steer(0, heading);
            game.step();
        }
        (self.seed, self.player) = (self.seed.wrapping_add(1), Generalist::default());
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
