//! A beginner: eyes on the food, and on little else.

use std::cmp::Reverse;

use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use crate::{
    autopilot::map::{Map, Move},
    rules::{Direction, SnakeView},
};

/// It sees a dead end only if that has fewer cells than this.
const CELLS_SEEN: usize = 8;
/// It minds the walls only this many steps before they close.
const STEPS_SEEN: u32 = 8;
/// In percent of its steps, it goes straight on for no reason, and forgets about other heads.
const DAWDLING: u32 = 50;
const RASHNESS: u32 = 30;
/// In a duel, this percentage of its turns come a step late. A crowd is danger enough by itself.
const LATENESS: u32 = 20;
/// It makes no blunder before this step, so that a round gets going.
const FIRST_BLUNDER: u64 = 20;

pub(super) fn choose(
    map: &Map,
    snake: SnakeView,
    chance: &mut Xoshiro256PlusPlus,
) -> Option<Direction> {
    let (game, ahead) = (snake.game(), snake.heading());
    let others = || game.living().filter(|it| it.entity() != snake.entity());
    let crowd = others().count().max(1).pow(2) as u32;
    let may_blunder = game.progress().steps >= FIRST_BLUNDER;
    let is_dawdling = chance.random_ratio(DAWDLING, 100);
    let is_rash = may_blunder && chance.random_ratio(RASHNESS, 100);
    if may_blunder && chance.random_ratio(LATENESS, 100 * crowd) {
        return Some(ahead);
    }
    let goals = Vec::from_iter(map.goals().map(|goal| map.cell(goal)));
    let appeal = |&Move { way, to }: &Move| {
        let distance = goals.iter().map(|&goal| game.distance(map.cell(to), goal)).min();
        let mut seen = 0;
        let has_seen_enough = |_, _| {
            seen += 1;
            seen == CELLS_SEEN
        };
        let room = map.search(to, &map.opens, &[], 1, has_seen_enough).nodes.len();
        let is_clear = is_rash || !map.is_beside_head(to, others());
        let safety = (room, map.steps_open(to).min(STEPS_SEEN), is_clear);
        (safety, is_dawdling && way == ahead, Reverse(distance), chance.random::<u8>())
    };
    Some(map.moves(map.node(snake.head())).max_by_key(appeal)?.way)
}
