//! Small helpers that many of the tests share.

use std::{
    ops::ControlFlow,
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use copperhead::{
    levels::{Format, LevelFile},
    rules::{Obstacle, Setup, Simulation},
};
use proptest::{prelude::ProptestConfig, test_runner::RngSeed};

pub fn level_file(text: &str) -> LevelFile {
    LevelFile::parse(text.as_bytes(), Format::Own).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

pub fn level(text: &str) -> Setup {
    level_file(text).setup(1)
}

pub fn twisted(mut setup: Setup, twists: &str) -> Setup {
    setup.rules.twists = twists.parse().unwrap();
    setup
}

/// Steers the first snake by letters, such as "RRDL", and takes a step for each.
pub fn play(game: &mut Simulation, moves: &str) {
    for letter in moves.split("").filter_map(|letter| letter.parse().ok()) {
        game.steer(0, letter);
        game.step();
    }
}

pub fn crash_of(game: &Simulation) -> Option<Obstacle> {
    game.view().snake().crash().map(|crash| crash.obstacle)
}

pub fn fixture(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// A progress callback that never cancels.
pub fn to_the_end(_: u64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

#[track_caller]
pub fn wait_until(mut test: impl FnMut() -> bool) {
    let start = Instant::now();
    while !test() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never came about");
        thread::sleep(Duration::from_millis(1));
    }
}
