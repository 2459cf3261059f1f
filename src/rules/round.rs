//! A round between snakes has a time limit, and one winner or none.

use bevy::prelude::*;

use super::{
    AddRule, BoardSize, Cell, Direction, GameView, Outcome, Part, Progress, Rules, Setup, Speed,
    Start, StepSet,
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Part::Round, StepSet::Score, call_time);
}

/// Two minutes and a quarter at speed 6.
pub(crate) const ROUND_STEPS: u64 = 1000;

fn call_time(mut progress: ResMut<Progress>) {
    if progress.steps >= ROUND_STEPS && !progress.is_over() {
        progress.outcome = Some(Outcome::TimeUp);
    }
}

impl GameView<'_> {
    /// The seat of the last snake alive, or of the living one with most points once time is up
    /// or the board is full. `None` for a draw, and while the game goes on.
    pub fn winner(self) -> Option<usize> {
        let living = || self.snakes().enumerate().filter(|(_, snake)| snake.crash().is_none());
        let most =
            living().map(|(_, snake)| snake.score()).max().filter(|_| self.progress().is_over())?;
        let mut leaders = living().filter(|(_, snake)| snake.score() == most).map(|(seat, _)| seat);
        leaders.next().filter(|_| leaders.next().is_none())
    }
}

impl Setup {
    /// The open board of a match for two to four. The starts are alike but for a turn of the
    /// board, and pass round the seats from one round to the next.
    pub fn for_round(snakes: usize, speed: Speed, round: usize, seed: u64) -> Self {
        let side: i32 = if snakes <= 2 { 19 } else { 23 };
        let (near, far, ahead) = (3, side - 4, 6);
        let corners = [
            (near, ahead, Direction::Right),
            (far, side - 1 - ahead, Direction::Left),
            (ahead, far, Direction::Down),
            (side - 1 - ahead, near, Direction::Up),
        ];
        let start = |(row, column, heading)| Start { cell: Cell::new(row, column), heading };
        let size = BoardSize::new(side as u16, side as u16);
        let mut setup = Self::new(Rules { size, length: 5, speed, ..Rules::default() }, seed);
        setup.level.starts.extend(corners.into_iter().take(snakes.max(2)).map(start));
        let turns = round % setup.level.starts.len();
        setup.level.starts.rotate_left(turns);
        setup
    }
}
