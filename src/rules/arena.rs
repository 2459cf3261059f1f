//! The board of a match.

use super::{BoardSize, Cell, Direction, Rules, Setup, Speed, Start};

/// How far a start is from the side that it runs along, and from the one behind it.
const INSET: i32 = 3;
const AHEAD: i32 = 6;
/// A fifth to an eighth snake start this much further along.
const SECOND_RANK: i32 = 12;

impl Setup {
    /// The open board of a match for two to eight. The starts come in fours that are alike but
    /// for a turn of the board, and pass round the seats from one round to the next.
    pub fn for_round(snakes: usize, speed: Speed, round: usize, seed: u64) -> Self {
        let side: i32 = match snakes {
            ..=2 => 19,
            3..=4 => 23,
            _ => 31,
        };
        let rank = |ahead: i32| {
            let (far, behind) = (side - 1 - INSET, side - 1 - ahead);
            [
                Start { cell: Cell::new(INSET, ahead), heading: Direction::Right },
                Start { cell: Cell::new(far, behind), heading: Direction::Left },
                Start { cell: Cell::new(ahead, far), heading: Direction::Down },
                Start { cell: Cell::new(behind, INSET), heading: Direction::Up },
            ]
        };
        let size = BoardSize::new(side as u16, side as u16);
        let mut setup = Self::new(Rules { size, length: 5, speed, ..Rules::default() }, seed);
        let starts = [AHEAD, AHEAD + SECOND_RANK].into_iter().flat_map(rank);
        setup.level.starts.extend(starts.take(snakes.max(2)));
        let turns = round % setup.level.starts.len();
        setup.level.starts.rotate_left(turns);
        setup
    }
}
