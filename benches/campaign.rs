//! Plays each campaign level, for how hard it is and for the steps to set its stars by:
//! `cargo bench --no-default-features --bench campaign`
//!
//! With `-- --record` it also writes the quickest games to `tests/fixtures/campaign`, where there is
//! none yet. Given level files, it plays those instead.

use std::{env, fs, path::Path};

use copperhead::{
    Direction,
    autopilot::{Experience, Fallible, Generalist, Player, play_out},
    levels::{self, LevelFile},
    replay::Replay,
    rules::{GameView, Outcome, Setup},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

const SEARCHES: u64 = 40;
const TRIES: u64 = 200;
const MOST_STEPS: u64 = 2000;

/// Strays now and then, so that each search is another game.
struct Wanderer(Generalist, Xoshiro256PlusPlus);

impl Player for Wanderer {
    fn choose(&mut self, game: GameView, seat: usize) -> Direction {
        let whim = Direction::ALL[self.1.random_range(0..4)];
        let is_clear = game.snake().preview(whim).is_some_and(|stride| stride.crash.is_none());
        let way =
            if is_clear && self.1.random_ratio(1, 40) { whim } else { self.0.choose(game, seat) };
        // A person cannot turn back, however short the snake.
        let heading = game.snake().heading();
        if way == heading.opposite() { heading.clockwise() } else { way }
    }
}

fn wins<P: Player>(setup: &Setup, games: u64, player: impl Fn(u64) -> P + Sync) -> Vec<Replay> {
    let play = |seed| play_out(setup.clone(), &mut [&mut player(seed)], MOST_STEPS).unwrap();
    let games = (0..games).into_par_iter().map(play);
    games.filter(|replay| replay.summary().outcome == Some(Outcome::Won)).collect()
}

struct Trial {
    /// The share of tries that a newcomer wins, and a regular player, in percent.
    rates: [u64; 2],
    quickest: Option<Replay>,
}

impl Trial {
    fn of(level: &LevelFile, seed: u64) -> Self {
        let setup = level.setup(seed);
        let rates = [Experience::Newcomer, Experience::Regular].map(|experience| {
            100 * wins(&setup, TRIES, |seed| Fallible::new(experience, seed)).len() as u64 / TRIES
        });
        let wanderer = |seed| Wanderer(Generalist::default(), SeedableRng::seed_from_u64(seed));
        let quickest = wins(&setup, SEARCHES, wanderer).into_iter();
        let trial = Self { rates, quickest: quickest.min_by_key(|it| it.summary().steps) };
        trial.print(level.name());
        trial
    }

    fn seconds(&self) -> u64 {
        let time = |it: &Replay| it.setup().rules.speed.step_time() * it.summary().steps as u32;
        self.quickest.as_ref().map_or(0, |replay| time(replay).as_secs())
    }

    fn print(&self, name: &str) {
        let [newcomer, regular] = self.rates;
        let steps = self.quickest.as_ref().map_or(0, |replay| replay.summary().steps);
        let [three, two] = [120, 170].map(|percent| (steps * percent / 100).next_multiple_of(5));
        println!(
            "  {name:22} newcomer {newcomer:3}%, regular {regular:3}%, quickest {steps:3} steps in {:2} s, \
            stars: {three} {two}",
            self.seconds()
        );
    }
}

fn main() {
    let (flags, files): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|it| it.starts_with("--"));
    for file in &files {
        // As in the campaign, the seed is one less than the number that the name begins with.
        let name = Path::new(file).file_name().unwrap_or_default().to_string_lossy();
        let number = name.split('-').next().and_then(|it| it.parse::<u64>().ok());
        match LevelFile::load(file) {
            Ok(level) => _ = Trial::of(&level, number.unwrap_or(1).saturating_sub(1)),
            Err(error) => eprintln!("{error}"),
        }
    }
    for (world, places) in (1..).zip(levels::campaign_order()).filter(|_| files.is_empty()) {
        let trial = |&place: &usize| Trial::of(&levels::campaign()[place], place as u64);
        let trials = Vec::from_iter(places.iter().map(trial));
        let mean = |it: usize| {
            trials.iter().map(|trial| trial.rates[it]).sum::<u64>() / trials.len() as u64
        };
        let seconds: u64 = trials.iter().map(Trial::seconds).sum();
        println!(
            "World {world}: newcomer {}%, regular {}%, quickest {seconds} s",
            mean(0),
            mean(1)
        );

        for (place, trial) in
            places.iter().zip(trials).filter(|_| flags.contains(&"--record".into()))
        {
            let path = format!("tests/fixtures/campaign/{:02}.replay", place + 1);
            if !Path::new(&path).exists() {
                fs::write(path, trial.quickest.expect("some search wins").to_bytes()).unwrap();
            }
        }
    }
}
