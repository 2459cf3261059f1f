//! The balance of Rush, by computer play: `cargo bench --no-default-features --bench rush`
//!
//! A number after `--` is how many seeds to play, in place of 500.

use std::env;

use copperhead::{
    autopilot::{Autopilot, Experience, Fallible, Generalist, PerkTrial, Player, play_out},
    rules::{Mode, Setup},
};
use rayon::prelude::*;

fn score(seed: u64, player: &mut dyn Player) -> u64 {
    let replay = play_out(Setup::new(Mode::Rush.rules(), seed), &mut [player], u64::MAX).unwrap();
    replay.summary().snakes[0].score
}

fn scores(seeds: u64, play: impl Fn(u64) -> u64 + Sync) -> Vec<f64> {
    (1..=seeds).into_par_iter().map(|seed| play(seed) as f64).collect()
}

fn mean(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>() / samples.len() as f64
}

fn standard_error(samples: &[f64]) -> f64 {
    let centre = mean(samples);
    let squares = Vec::from_iter(samples.iter().map(|it| (it - centre).powi(2)));
    (mean(&squares) / (samples.len() - 1) as f64).sqrt()
}

fn main() {
    let seeds = env::args().find_map(|argument| argument.parse().ok()).unwrap_or(500).max(2);
    let nearest = mean(&scores(seeds, |seed| score(seed, &mut Generalist::default())));
    let planned = mean(&scores(seeds, |seed| score(seed, &mut Autopilot::default())));
    println!("mean of {seeds} seeds: nearest apple {nearest:.0}, planner {planned:.0}");
    println!("planner against nearest apple: {:.2} times", planned / nearest);
    let mut faults = Vec::from_iter((planned < 2.0 * nearest).then(|| "the planner".to_owned()));
    for experience in [Experience::Newcomer, Experience::Regular, Experience::Veteran] {
        let play = |seed| score(seed, &mut Fallible::new(experience, seed));
        println!("{experience:?}: {:.0}", mean(&scores(seeds, play)));
    }

    let trials = PerkTrial::all();
    let without = scores(seeds, |seed| trials[0].score(seed));
    let base = mean(&without);
    println!("Regular with no perk: {base:.0}");
    for trial in &trials[1..] {
        let with = scores(seeds, |seed| trial.score(seed));
        let gains =
            with.iter().zip(&without).map(|(with, without)| 100.0 * (with - without) / base);
        let gains = Vec::from_iter(gains);
        println!("{:12} {:+5.1}% ± {:.1}", trial.name(), mean(&gains), standard_error(&gains));
        if !(2.0 * standard_error(&gains)..=30.0).contains(&mean(&gains).abs()) {
            faults.push(trial.name().to_string());
        }
    }
    assert!(faults.is_empty(), "out of balance: {faults:?}");
}
