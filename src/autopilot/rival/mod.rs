//! Opponents for a match.

mod aims;
mod board;
mod easy;
mod evaluation;
mod normal;
mod search;
mod skill;
#[cfg(test)]
mod tests;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
pub use skill::Skill;

use self::search::Effort;
use super::{
    Player,
    map::{Harm, Map, last_resort},
};
use crate::rules::{Direction, GameView, MOST_SNAKES, Pushable, Setup};

/// A computer opponent. Its thinking is limited by a count and not by a clock, so a seed gives the
/// same game on any machine.
pub struct Rival {
    skill: Skill,
    seed: u64,
    map: Map,
}

impl Rival {
    /// `seed` decides its whims. It need not be the game's.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, seed, map: Map::default() }
    }

    /// The one that this seat of this game always gets, so that a seeded round repeats.
    pub(crate) fn for_seat(skill: Skill, setup: &Setup, seat: usize) -> Self {
        Self::new(skill, setup.seed.wrapping_mul(MOST_SNAKES as u64).wrapping_add(seat as u64))
    }
}

impl Player for Rival {
    fn choose(&mut self, game: GameView, seat: usize) -> Direction {
        let Some(snake) = game.snakes().nth(seat).filter(|snake| snake.crash().is_none()) else {
            return Direction::default();
        };
        let Self { skill, seed, map } = self;
        // Each step has its own stream, so a rival that takes over in mid-round plays the same.
        let stream = Xoshiro256PlusPlus::seed_from_u64(*seed).random::<u64>();
        let chance = &mut Xoshiro256PlusPlus::seed_from_u64(stream ^ game.progress().steps);
        // Which pushes are good depends on where the head was when the map was made.
        if !game.cells_with::<Pushable>().is_empty() {
            *map = Map::default();
        }
        map.update_pieces(snake, Harm::Avoided);
        map.update_bodies(snake);
        map.forget_unseen(snake);
        let choice = match skill {
            Skill::Easy => easy::choose(map, snake, chance),
            Skill::Normal => normal::choose(map, snake, chance),
            Skill::Hard => search::choose(map, snake, Effort::HARD, chance),
            Skill::Expert => search::choose(map, snake, Effort::EXPERT, chance),
        };
        choice.unwrap_or_else(|| last_resort(snake))
    }
}
