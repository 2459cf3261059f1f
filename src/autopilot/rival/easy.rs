//! A beginner: eyes on the food, and on little else.

use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use super::tune;
use crate::{
    autopilot::map::{Map, Move},
    rules::{Direction, SnakeView},
};

/// It sees a dead end only if that has fewer cells than this.
const CELLS_SEEN: usize = 8;
/// It minds the walls only this many steps before they close.
const STEPS_SEEN: u32 = 8;

pub(super) fn choose(
    map: &Map,
    snake: SnakeView,
    chance: &mut Xoshiro256PlusPlus,
) -> Option<Direction> {
    let (game, ahead) = (snake.game(), snake.heading());
    let is_dawdling = chance.random_ratio(tune("EDAWDLE", 50) as u32, 100);
    let goals = Vec::from_iter(map.goals().map(|goal| map.cell(goal)));
    let appeal = |&Move { way, to }: &Move| {
        let distance = goals.iter().map(|&goal| game.distance(map.cell(to), goal)).min();
        let room = map.reach(to, 1).nodes.len().min(tune("ECELLS", CELLS_SEEN as i32) as usize);
        let is_clear = !map
            .is_beside_head(to, game.living().filter(|it| it.entity() != snake.entity()))
            || chance.random_ratio(tune("ERASH", 30) as u32, 100);
        let time = map.steps_open(to).min(STEPS_SEEN);
        (
            room,
            time,
            is_clear,
            is_dawdling && way == ahead,
            std::cmp::Reverse(distance),
            chance.random::<u8>(),
        )
    };
    let meant = map.moves(map.node(snake.head())).max_by_key(appeal)?.way;
    // The beginner's blunder is a turn that comes a step late.
    let is_late = chance.random_ratio(tune("ELATE", 30) as u32, 1000);
    Some(if is_late { ahead } else { meant })
}
