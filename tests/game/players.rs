//! A plain player, for tests that need a game to have been played.

use copperhead::{
    Direction,
    replay::{Recorder, Replay},
    rules::{GameView, Setup},
};

/// Toward the bonus or the food, by a cell that is free and has a way on.
pub fn greedy(game: GameView) -> Direction {
    let (rules, head) = (game.rules(), game.snake().head());
    let goal = game.bonus().or(game.foods().first().copied()).unwrap_or(head);
    let beside = |cell, way| rules.size.neighbour(cell, way, rules.edges);
    let cost = |&way: &Direction| {
        let next = beside(head, way);
        let is_trap = Direction::ALL.iter().all(|&on| game.is_blocked(beside(next, on)));
        (
            game.is_blocked(next),
            is_trap,
            next.row.abs_diff(goal.row) + next.column.abs_diff(goal.column),
        )
    };
    Direction::ALL.into_iter().min_by_key(cost).unwrap()
}

pub fn recorded(setup: Setup, most_steps: u64) -> Replay {
    let mut recorder = Recorder::new(setup).unwrap();
    for _ in 0..most_steps {
        recorder.step(&[greedy(recorder.view())]);
    }
    recorder.finish()
}
