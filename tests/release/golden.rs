//! Games recorded with the first release go the same way, step by step.

use std::fs;

use copperhead::{
    levels,
    replay::{Replay, Summary},
    rules::{GameView, Mode, Setup, Simulation, Speed},
};

use crate::fixture;

fn golden(name: &str) -> Replay {
    Replay::load(fixture(&format!("golden/{name}.replay"))).unwrap()
}

/// What a step leaves on the board. The checksums are of these lines, so they must not change.
fn trace(game: GameView) -> String {
    let heads = game.snakes().map(|snake| snake.head());
    let cells = game.foods().into_iter().chain(game.poisons()).chain(game.bonus()).chain(heads);
    let snakes = game.snakes().map(|snake| format!("{} {};", snake.length(), snake.score()));
    let line: String = cells.map(|cell| format!("{cell};")).chain(snakes).collect();
    format!("{line}{}\n", game.progress().time.as_micros())
}

#[test]
fn every_golden_game_goes_and_ends_as_it_did() {
    let checksums = fs::read_to_string(fixture("golden/checksums.txt")).unwrap();
    assert_eq!(checksums.lines().count(), fs::read_dir(fixture("golden")).unwrap().count() - 1);
    for (name, checksum) in checksums.lines().map(|line| line.split_once(' ').unwrap()) {
        let replay = golden(name);
        let mut game = Simulation::new(replay.setup().clone()).unwrap();
        let mut seats =
            Vec::from_iter((0..replay.setup().snake_count()).map(|it| replay.moves(it)));
        let mut hasher = crc32fast::Hasher::new();
        for _ in 0..replay.summary().steps {
            for (seat, moves) in seats.iter_mut().enumerate() {
                game.steer(seat, moves.next().unwrap());
            }
            game.step();
            hasher.update(trace(game.view()).as_bytes());
        }
        assert_eq!(Summary::of(game.view()), *replay.summary(), "{name}");
        assert_eq!(format!("{:08x}", hasher.finalize()), checksum, "{name} went another way");
    }
}

#[test]
fn the_modes_the_mazes_and_the_rounds_are_as_they_were() {
    let assert_same = |name: String, setup: &dyn Fn(u64) -> Setup| {
        let replay = golden(&name);
        assert_eq!(setup(replay.setup().seed), *replay.setup(), "{name}");
    };
    for mode in [Mode::Classic, Mode::Arcade, Mode::Pocket] {
        assert_same(format!("mode-{mode}"), &|seed| Setup::new(mode.rules(), seed));
    }
    for maze in &levels::mazes()[..5] {
        assert_same(format!("maze-{}", maze.name().to_lowercase()), &|seed| maze.setup(seed));
    }
    for (snakes, round) in (2..=4).flat_map(|snakes| (0..3).map(move |round| (snakes, round))) {
        let setup = |seed| Setup::for_round(snakes, Speed::new(6).unwrap(), round, seed);
        assert_same(format!("match-{snakes}-{}", round + 1), &setup);
    }
}
