//! A fair player: it looks after itself, and does nobody harm on purpose.

use std::cmp::Reverse;

use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use crate::{
    autopilot::map::{Map, Move},
    rules::{Direction, SnakeView, party::Closing},
};

/// In percent of its steps, it goes straight on when it could do better.
const DAWDLING: u32 = 35;

pub(super) fn choose(
    map: &Map,
    snake: SnakeView,
    chance: &mut Xoshiro256PlusPlus,
) -> Option<Direction> {
    let (game, ahead) = (snake.game(), snake.heading());
    let is_dawdling = chance.random_ratio(DAWDLING, 100);
    let is_lasting = |node| u64::from(map.steps_open(node)) > Closing::WARNING_STEPS;
    let is_threat =
        |other: &SnakeView| other.entity() != snake.entity() && !snake.wins_head_on(*other);
    let appeal = |&Move { way, to }: &Move| {
        let reach = map.reach(to, 1);
        let nodes = || [to].into_iter().chain(reach.nodes.iter().copied());
        let room = nodes().filter(|&node| is_lasting(node)).count().min(snake.length() + 4);
        let is_clear = !map.is_beside_head(to, game.living().filter(is_threat));
        let meal = nodes().find(|&node| map.goal(node).is_some() && is_lasting(node));
        let steps = meal.map_or(u32::MAX, |meal| reach.step_at(meal).unwrap_or(1));
        let safety = (room, reach.nodes.len().min(snake.length()), is_clear, is_lasting(to));
        (safety, is_dawdling && way == ahead, Reverse(steps), way == ahead, chance.random::<u8>())
    };
    Some(map.moves(map.node(snake.head())).max_by_key(appeal)?.way)
}
