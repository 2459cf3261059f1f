//! The well-known "design snake game" interface, as a thin front on the rules.

use crate::rules::{
    BoardSize, Cell, Direction, Obstacle, ParseError, Rules, Setup, Simulation, Start,
};

/// A snake of length 1 at the top left, and food that appears one at a time in a given order.
///
/// There is no guard against turning back. Food off the board is never eaten, food under the
/// snake waits for the head, and a full board does not end the game.
///
/// ```
/// use copperhead::SnakeGame;
///
/// let mut game = SnakeGame::new(3, 3, ["2,0"])?;
/// assert_eq!(game.r#move("D")?, 0);
/// assert_eq!(game.r#move("D")?, 1);
/// assert_eq!(game.r#move("D")?, -1);
/// # Ok::<(), copperhead::SnakeGameError>(())
/// ```
pub struct SnakeGame {
    simulation: Simulation,
}

/// What came of a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveOutcome {
    /// The snake moved to an empty cell.
    Moved,
    /// The snake ate, and is one longer.
    Ate,
    /// The snake hit this, on this move or an earlier one.
    Crashed(Obstacle),
}

/// Input that a [`SnakeGame`] cannot take.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SnakeGameError {
    /// A side is not from 1 to 10,000.
    #[error("the {side} is {length}, but must be from 1 to {}", Setup::LONGEST_SIDE)]
    #[non_exhaustive]
    Size {
        /// "width" or "height".
        side: &'static str,
        /// The length asked for.
        length: i32,
    },
    /// A food is not `row,column`.
    #[error("food {number}: {cause}")]
    #[non_exhaustive]
    Food {
        /// Its place in the list, counting from 1.
        number: usize,
        /// What is wrong with it.
        cause: ParseError,
    },
    /// A direction is not `U`, `D`, `L` or `R`.
    #[error(transparent)]
    Direction(ParseError),
}

impl SnakeGame {
    /// A game with food given as `row,column` text.
    pub fn new(
        width: i32,
        height: i32,
        food: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, SnakeGameError> {
        let cells = food.into_iter().zip(1..).map(|(text, number)| {
            (text.as_ref().parse()).map_err(|cause| SnakeGameError::Food { number, cause })
        });
        Self::with_cells(width, height, cells.collect::<Result<Vec<Cell>, _>>()?)
    }

    /// A game with food given as cells.
    ///
    /// ```
    /// use copperhead::{Cell, Direction, MoveOutcome, SnakeGame};
    ///
    /// let mut game = SnakeGame::with_cells(4, 3, [Cell::new(0, 1)])?;
    /// assert_eq!(game.step(Direction::Right), MoveOutcome::Ate);
    /// assert_eq!(game.score(), 1);
    /// # Ok::<(), copperhead::SnakeGameError>(())
    /// ```
    pub fn with_cells(
        width: i32,
        height: i32,
        food: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, SnakeGameError> {
        let size = BoardSize::new(checked("width", width)?, checked("height", height)?);
        let mut setup = Setup::new(Rules { size, length: 1, ..Rules::default() }, 0);
        setup.level.starts.push(Start { cell: Cell::new(0, 0), heading: Direction::Right });
        let simulation = Simulation::with_food(setup, food).expect("the size is checked");
        Ok(Self { simulation })
    }

    /// Moves `"U"`, `"D"`, `"L"` or `"R"`, and gives the score, or -1 on the fatal move and on
    /// every move after. Any other text is an error and changes nothing.
    pub fn r#move(&mut self, direction: &str) -> Result<i32, SnakeGameError> {
        let direction = direction.parse().map_err(SnakeGameError::Direction)?;
        Ok(match self.step(direction) {
            MoveOutcome::Crashed(_) => -1,
            // A board has 10^8 cells at most, so the score fits.
            MoveOutcome::Moved | MoveOutcome::Ate => self.score() as i32,
        })
    }

    /// Moves one cell.
    pub fn step(&mut self, direction: Direction) -> MoveOutcome {
        let before = self.score();
        self.simulation.steer(0, direction);
        self.simulation.step();
        match self.simulation.view().snake().crash() {
            Some(crash) => MoveOutcome::Crashed(crash.obstacle),
            None if self.score() > before => MoveOutcome::Ate,
            None => MoveOutcome::Moved,
        }
    }

    /// How many foods have been eaten.
    pub fn score(&self) -> u32 {
        self.simulation.view().progress().foods_eaten
    }

    /// The snake's cells from head to tail.
    pub fn body(&self) -> impl Iterator<Item = Cell> {
        self.simulation.view().snake().cells()
    }
}

fn checked(side: &'static str, length: i32) -> Result<u16, SnakeGameError> {
    (u16::try_from(length).ok())
        .filter(|length| (1..=Setup::LONGEST_SIDE).contains(length))
        .ok_or(SnakeGameError::Size { side, length })
}
