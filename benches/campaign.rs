//! Searches for a quick way through each campaign level, to set its stars by:
//! `cargo bench --no-default-features --bench campaign`
//!
//! With `-- --record` it also writes the games to `tests/fixtures/campaign`.

use std::{env, fs};

use copperhead::{
    Direction,
    autopilot::{Generalist, Player, play_out},
    levels,
    rules::{GameView, Outcome},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

const TRIES: u64 = 40;

/// Strays now and then, so that each try is another game.
struct Wanderer(Generalist, Xoshiro256PlusPlus);

impl Player for Wanderer {
    fn choose(&mut self, game: GameView, seat: usize) -> Direction {
        let whim = Direction::ALL[self.1.random_range(0..4)];
        let is_clear =
            game.destination(game.snake().head(), whim).is_some_and(|to| !game.is_blocked(to));
        let way =
            if is_clear && self.1.random_ratio(1, 40) { whim } else { self.0.choose(game, seat) };
        // A person cannot turn back, however short the snake.
        let heading = game.snake().heading();
        if way == heading.opposite() { heading.clockwise() } else { way }
    }
}

fn main() {
    for (number, level) in levels::campaign().iter().enumerate() {
        let attempt = |seed| {
            let mut player =
                Wanderer(Generalist::default(), Xoshiro256PlusPlus::seed_from_u64(seed));
            let replay = play_out(level.setup(number as u64), &mut [&mut player], 2000).unwrap();
            (replay.summary().outcome == Some(Outcome::Won)).then_some(replay)
        };
        let wins: Vec<_> = (0..TRIES).into_par_iter().filter_map(attempt).collect();
        let best = wins.iter().min_by_key(|replay| replay.summary().steps).expect("some try wins");
        let steps = best.summary().steps;
        let [three, two] = [120, 170].map(|percent| (steps * percent / 100).next_multiple_of(5));
        println!(
            "{:02} {:18} won {:2} of {TRIES}, best {steps}, stars: {three} {two}",
            number + 1,
            level.name(),
            wins.len()
        );
        if env::args().any(|argument| argument == "--record") {
            fs::write(format!("tests/fixtures/campaign/{:02}.replay", number + 1), best.to_bytes())
                .unwrap();
        }
    }
}
