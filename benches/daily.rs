//! A year of daily games, each played to gold: `cargo bench --no-default-features --bench daily`

use std::time::{Duration, Instant};

use copperhead::{
    DailyChallenge,
    autopilot::{Autopilot, Experience, Fallible, Player},
    rules::Simulation,
};
use jiff::{
    Span,
    civil::{Date, date},
};
use rayon::prelude::*;

/// From the first era into a whole year of the second.
const FIRST: Date = date(2026, 12, 1);
const DAYS: usize = 62 + 365;
const MOST_TRIES: u64 = 30;
const NEWCOMER_TRIES: u64 = 10;
const LONGEST_GAME: Duration = Duration::from_secs(600);

struct Day {
    date: Date,
    /// How many games the player with errors took to win gold, if it did.
    tries: Option<u64>,
    autopilot_wins: bool,
    /// Of the newcomer's tries.
    bronzes: u64,
    ghost_apples: u32,
    preparation: Duration,
}

fn reaches(score: u64, challenge: &DailyChallenge, mut player: impl Player) -> bool {
    let mut game = Simulation::new(challenge.ghost().setup().clone()).unwrap();
    while game.view().snake().score() < score {
        if game.view().progress().is_over() || game.view().progress().time > LONGEST_GAME {
            return false;
        }
        game.steer(0, player.choose(game.view(), 0));
        game.step();
    }
    true
}

fn play(date: Date) -> Day {
    let start = Instant::now();
    let challenge = DailyChallenge::of(date);
    let preparation = start.elapsed();
    let [bronze, _, gold] = challenge.marks();
    let wins_gold =
        |&seed: &u64| reaches(gold, &challenge, Fallible::new(Experience::Veteran, seed));
    let wins_bronze =
        |&seed: &u64| reaches(bronze, &challenge, Fallible::new(Experience::Newcomer, seed));
    let mut ghost = Simulation::new(challenge.ghost().setup().clone()).unwrap();
    for heading in challenge.ghost().moves(0) {
        ghost.steer(0, heading);
        ghost.step();
    }
    Day {
        date,
        tries: (1..=MOST_TRIES).find(wins_gold),
        autopilot_wins: reaches(gold, &challenge, Autopilot::default()),
        bronzes: (1..=NEWCOMER_TRIES).filter(wins_bronze).count() as u64,
        ghost_apples: ghost.view().progress().foods_eaten,
        preparation,
    }
}

fn main() {
    let dates = Vec::from_iter(FIRST.series(Span::new().days(1)).take(DAYS));
    let days: Vec<Day> = dates.into_par_iter().map(play).collect();

    let mut tries = Vec::from_iter(days.iter().filter_map(|day| day.tries));
    tries.sort_unstable();
    println!("Veteran wins gold on {} of {DAYS} days", tries.len());
    println!("tries: median {}, most {}", tries[tries.len() / 2], tries[tries.len() - 1]);
    let at_once = days.iter().filter(|day| day.autopilot_wins).count();
    println!("the autopilot wins gold in its one try on {at_once} days");

    let mut bronzes = Vec::from_iter(days.iter().map(|day| day.bronzes));
    bronzes.sort_unstable();
    let (least, median) = (bronzes[0], bronzes[DAYS / 2]);
    println!("Newcomer's bronzes in {NEWCOMER_TRIES} tries: median {median}, least {least}");
    let mut apples = Vec::from_iter(days.iter().map(|day| day.ghost_apples));
    apples.sort_unstable();
    println!("the ghost's apples: median {}, least {}", apples[DAYS / 2], apples[0]);

    let mut times = Vec::from_iter(days.iter().map(|day| day.preparation));
    times.sort_unstable();
    println!(
        "setting a day's medals: median {:.0?}, most {:.0?}",
        times[DAYS / 2],
        times[DAYS - 1]
    );

    let missed = Vec::from_iter(days.iter().filter(|it| it.tries.is_none()).map(|it| it.date));
    assert!(missed.is_empty(), "no gold on {missed:?}");
}
