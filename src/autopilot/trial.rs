//! The standard measure of a player: steps to fill an open board from length 1.

use std::{fmt, str::FromStr};

use super::{Autopilot, Generalist, Player};
use crate::rules::{
    BoardSize, Cell, Direction, GameView, Outcome, ParseError, Rules, Setup, SetupError, Start,
};
use crate::{
    locale::phrase,
    replay::{Recorder, Replay},
};

/// The built-in ways to play alone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// The [`Autopilot`].
    #[default]
    Perfect,
    /// Round one fixed loop through every cell.
    Cycle,
    /// The [`Generalist`], which can lose.
    General,
}

impl Strategy {
    /// A player for one game.
    pub fn player(self) -> Box<dyn Player> {
        match self {
            Self::Perfect => Box::new(Autopilot::default()),
            Self::Cycle => Box::new(Autopilot::on_one_loop()),
            Self::General => Box::new(Generalist::default()),
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["perfect", "cycle", "general"][*self as usize])
    }
}

impl FromStr for Strategy {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        crate::text::find_named([Self::Perfect, Self::Cycle, Self::General], text)
            .ok_or_else(|| ParseError::new(text, phrase!("error-not-strategy")))
    }
}

/// One game from the top left at length 1.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// Whether the board was filled.
    pub is_won: bool,
    /// Where each food appeared, in order.
    pub food: Vec<Cell>,
    /// One for each step.
    pub moves: Vec<Direction>,
}

impl Trial {
    /// Plays on a board with sides from 2 to 128. A player that takes as many steps as the
    /// square of the board's cells, which even a fixed loop does not need, has lost.
    pub fn run(size: BoardSize, seed: u64, player: &mut dyn Player) -> Result<Self, SetupError> {
        Ok(Self::record(size, seed, player)?.0)
    }

    /// As [`run`](Self::run), with the game's replay.
    #[doc(hidden)]
    pub fn record(
        size: BoardSize,
        seed: u64,
        player: &mut dyn Player,
    ) -> Result<(Self, Replay), SetupError> {
        let mut setup = Setup::new(Rules { size, length: 1, ..Rules::default() }, seed);
        setup.level.starts.push(Start { cell: Cell::new(0, 0), heading: Direction::Right });
        setup.check(2, Setup::LONGEST_SHOWN)?;
        let mut game = Recorder::new(setup)?;

        let (mut food, mut moves) = (Vec::new(), Vec::new());
        let is_on = |game: GameView| {
            !game.progress().is_over() && game.progress().steps < u64::from(size.area()).pow(2)
        };
        while is_on(game.view()) {
            if food.len() == game.view().progress().foods_eaten as usize {
                food.extend(game.view().foods());
            }
            let heading = player.choose(game.view(), 0);
            moves.push(heading);
            game.step(&[heading]);
        }
        let is_won = game.view().progress().outcome == Some(Outcome::Won);
        Ok((Self { is_won, food, moves }, game.finish()))
    }
}
