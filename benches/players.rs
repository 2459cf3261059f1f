//! The general player beside the perfect one: `cargo bench --no-default-features --bench players`

mod common;

use common::{ratios, seconds, spread};
use copperhead::{
    autopilot::{Strategy, Trial},
    rules::BoardSize,
};

fn play(strategy: Strategy, side: u16, seed: u64) -> Trial {
    Trial::run(BoardSize::new(side, side), seed, &mut *strategy.player()).unwrap()
}

fn report(side: u16, games: &[Trial]) {
    let mean = |count: fn(&Trial) -> usize| {
        games.iter().map(count).sum::<usize>() as f64 / games.len() as f64
    };
    println!(
        "general on {side}x{side}: won {} of {}, mean {:.1} foods in {:.0} steps",
        games.iter().filter(|game| game.is_won).count(),
        games.len(),
        mean(|game| game.food.len() - usize::from(!game.is_won)),
        mean(|game| game.moves.len()),
    );
}

fn main() {
    let (mut perfect, mut general, mut games) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 1..=9 {
        perfect.push(seconds(|| drop(play(Strategy::Perfect, 30, seed))));
        general.push(seconds(|| games.push(play(Strategy::General, 30, seed))));
    }
    println!("seconds on 30x30: perfect {}, general {}", spread(&perfect, 2), spread(&general, 2));
    println!("general against perfect: {} times", spread(&ratios(&general, &perfect), 1));
    report(30, &games);
    report(12, &Vec::from_iter((1..=200).map(|seed| play(Strategy::General, 12, seed))));
}
