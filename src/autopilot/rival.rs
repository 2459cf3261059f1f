//! Opponents for a match.

use std::fmt;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Player,
    map::{Harm, Map, Move, Node, last_resort},
};
use crate::rules::{Direction, GameView, SnakeView};

/// How well a [`Rival`] plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Skill {
    /// Dawdles toward food and looks only a few cells ahead, so it can be trapped.
    Easy,
    /// Keeps out of tight corners, and is often slow to turn.
    Normal,
    /// Keeps plenty of room, never hesitates, and eats only enough to lead.
    Hard,
}

impl Skill {
    /// From weakest to strongest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["easy", "normal", "hard"][*self as usize])
    }
}

/// How often each skill goes straight on when it could do better.
const DAWDLING: [f64; 3] = [0.92, 0.7, 0.0];

const SAFE_LEAD: u64 = 5;

/// A computer opponent. Its thinking takes a few passes over the board.
pub struct Rival {
    skill: Skill,
    chance: Xoshiro256PlusPlus,
    map: Map,
}

impl Rival {
    /// `seed` decides its whims, and has nothing to do with the game's.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, chance: Xoshiro256PlusPlus::seed_from_u64(seed), map: Map::default() }
    }
}

impl Player for Rival {
    fn choose(&mut self, game: GameView, seat: usize) -> Direction {
        let Some(snake) = game.snakes().nth(seat) else {
            return Direction::default();
        };
        let is_rival = |&(other, it): &(usize, SnakeView)| other != seat && it.crash().is_none();
        self.map.update_pieces(snake, Harm::Avoided);
        self.map.update_bodies(snake);
        let map = &self.map;
        let nodes = 0..game.rules().size.area() as Node;
        let goals: Vec<Node> = nodes.filter(|&node| map.goal(node).is_some()).collect();
        let rivals = game.snakes().enumerate().filter(is_rival);
        let rivals: Vec<_> = rivals.map(|(_, it)| map.reach(map.node(it.head()), 0)).collect();
        let rival_step =
            |node: Node| rivals.iter().filter_map(|it| it.step_at(node)).min().unwrap_or(u32::MAX);
        // More length is only more to trip over, once the round would be won on points.
        let best_rival = game.snakes().enumerate().filter(is_rival).map(|(_, it)| it.score()).max();
        let is_content = self.skill == Skill::Hard
            && best_rival.is_some_and(|best| snake.score() > best + SAFE_LEAD);
        let dawdles = self.chance.random_bool(DAWDLING[self.skill as usize]);

        let prospects = |&Move { way, to }: &Move| {
            let reach = map.reach(to, 1);
            let step_at = |node: Node| if node == to { Some(1) } else { reach.step_at(node) };
            let meal = goals.iter().filter_map(|&food| Some((step_at(food)?, food))).min();
            let haste = meal.map_or(-1000, |(steps, _)| -(steps as i32));
            let is_ours = |&&node: &&Node| step_at(node) < Some(rival_step(node));
            let ground = reach.nodes.iter().filter(is_ours).count();
            let wins_race = meal.is_some_and(|(steps, food)| steps < rival_step(food));
            let elbow_room = match self.skill {
                Skill::Easy => 3,
                Skill::Normal => snake.length() / 2,
                Skill::Hard => snake.length() + 8,
            };
            let has_room = self.skill == Skill::Easy || reach.nodes.len() > 2 * snake.length();

            let is_safe = (has_room, rival_step(to) > 1, ground.min(elbow_room));
            let appeal =
                if wins_race && !is_content { 5000 + 20 * haste } else { 0 } + ground as i32 / 4;
            (is_safe, dawdles && way == snake.heading(), appeal, self.chance.random::<u8>())
        };
        let best = map.moves(map.node(snake.head())).max_by_key(prospects);
        best.map_or_else(|| last_resort(snake), |best| best.way)
    }
}
