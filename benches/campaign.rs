//! Plays each campaign level, for how hard it is and for the steps to set its stars by:
//! `cargo bench --no-default-features --bench campaign`
//!
//! Add `-- --help` for its options.

use std::{fs, path::PathBuf};

use clap::Parser;
use copperhead::{
    Direction,
    autopilot::{Experience, Fallible, Generalist, Player, play_out},
    levels::{self, LevelFile},
    replay::Replay,
    rules::{GameView, Outcome, Setup},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

const MOST_STEPS: u64 = 2000;

/// Strays now and then, so that each search is another game.
struct Wanderer {
    player: Generalist,
    dice: Xoshiro256PlusPlus,
}

impl Player for Wanderer {
    fn choose(&mut self, game: GameView, seat: usize) -> Direction {
        let whim = Direction::ALL[self.dice.random_range(0..4)];
        let is_clear = game.snake().preview(whim).is_some_and(|stride| stride.crash.is_none());
        let way = if is_clear && self.dice.random_ratio(1, 40) {
            whim
        } else {
            self.player.choose(game, seat)
        };
        // A person cannot turn back, however short the snake.
        let heading = game.snake().heading();
        if way == heading.opposite() { heading.clockwise() } else { way }
    }
}

fn games<P: Player>(setup: &Setup, count: u64, player: impl Fn(u64) -> P + Sync) -> Vec<Replay> {
    let play = |seed| play_out(setup.clone(), &mut [&mut player(seed)], MOST_STEPS).unwrap();
    (0..count).into_par_iter().map(play).collect()
}

fn is_won(replay: &Replay) -> bool {
    replay.summary().outcome == Some(Outcome::Won)
}

#[derive(Parser)]
struct Options {
    /// Level files to play in place of the campaign. A number that begins a name sets the seed.
    files: Vec<PathBuf>,
    /// Games a level for the player with reaction errors. The search gets a fifth as many.
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(5..))]
    tries: u64,
    /// Play as in the first few games, and not as after some evenings.
    #[arg(long)]
    newcomer: bool,
    /// Write the quickest games to `tests/fixtures/campaign`, where there is none yet.
    #[arg(long)]
    record: bool,
    /// Cargo passes it.
    #[arg(long, hide = true)]
    bench: bool,
}

struct Figures {
    percent_won: u64,
    /// Of the quickest game.
    seconds: u64,
    /// Of all the tries, for each one that was won.
    seconds_a_win: u64,
}

fn seconds(replay: &Replay) -> f64 {
    replay.setup().rules.speed.step_time().as_secs_f64() * replay.summary().steps as f64
}

impl Options {
    fn play(&self, level: &LevelFile, place: usize) -> Figures {
        let setup = level.setup(place as u64);
        let experience = if self.newcomer { Experience::Newcomer } else { Experience::Regular };
        let tries = games(&setup, self.tries, |seed| Fallible::new(experience, seed));
        let won = tries.iter().filter(|replay| is_won(replay)).count() as u64;
        let wanderer = |seed| Wanderer {
            player: Generalist::default(),
            dice: SeedableRng::seed_from_u64(seed),
        };
        let searches = games(&setup, self.tries / 5, wanderer).into_iter();
        let quickest = searches.filter(is_won).min_by_key(|replay| replay.summary().steps);

        let result = Figures {
            percent_won: 100 * won / self.tries,
            seconds: quickest.as_ref().map_or(0.0, seconds).round() as u64,
            seconds_a_win: tries.iter().map(seconds).sum::<f64>() as u64 / won.max(1),
        };
        let steps = quickest.as_ref().map_or(0, |replay| replay.summary().steps);
        let [three, two] = [120, 170].map(|percent| (steps * percent / 100).next_multiple_of(5));
        let (name, Figures { percent_won, seconds, .. }) = (level.name(), &result);
        println!(
            "  {name:18} won {percent_won:3}%, quickest {steps:3} steps in {seconds:2} s, stars: {three} {two}"
        );

        let path = PathBuf::from(format!("tests/fixtures/campaign/{:02}.replay", place + 1));
        if self.record && !path.exists() {
            fs::write(path, quickest.expect("some search wins").to_bytes()).unwrap();
        }
        result
    }
}

fn main() {
    let options = Options::parse();
    for file in &options.files {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let number = name.split('-').next().and_then(|it| it.parse::<usize>().ok());
        match LevelFile::load(file) {
            Ok(level) => _ = options.play(&level, number.unwrap_or(1).saturating_sub(1)),
            Err(error) => eprintln!("{error}"),
        }
    }
    for (world, places) in (1..).zip(levels::campaign_order()).filter(|_| options.files.is_empty())
    {
        let results =
            Vec::from_iter(places.iter().map(|&it| options.play(&levels::campaign()[it], it)));
        let sum = |figure: fn(&Figures) -> u64| results.iter().map(figure).sum::<u64>();
        println!(
            "World {world}: won {}%, quickest {} s, with retries {} s",
            sum(|it| it.percent_won) / results.len() as u64,
            sum(|it| it.seconds),
            sum(|it| it.seconds_a_win),
        );
    }
}
