//! The rivals and the rounds that they play: `cargo bench --no-default-features --bench rivals`
//!
//! After `--`, a word picks some of `ladder`, `newcomer`, `baseline` and `rounds`.

mod first_release;

use copperhead::{
    autopilot::{Experience, Fallible, Rival, Skill, play_out},
    replay::Replay,
    rules::{Rules, Setup},
    versus::{MatchRules, Series, SeriesRound},
};
use rayon::prelude::*;

use crate::first_release::FirstHard;

const ROUNDS: usize = 200;
const SEED: u64 = 1;

fn main() {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let parts: [(_, fn()); 4] =
        [("ladder", ladder), ("newcomer", newcomer), ("baseline", baseline), ("rounds", rounds)];
    for (name, part) in parts {
        if words.is_empty() || words.iter().any(|word| word == name) {
            part();
        }
    }
}

fn series(seats: &[Skill]) -> Series {
    Series::new(MatchRules::default(), seats.to_vec(), SEED).unwrap()
}

fn each_round<T: Send>(play: impl Fn(usize) -> T + Send + Sync) -> Vec<T> {
    (0..ROUNDS).into_par_iter().map(play).collect()
}

/// From the second seat's side.
fn print_duel(name: &str, winners: &[Option<usize>]) {
    let count = |seat| winners.iter().filter(|&&winner| winner == seat).count();
    println!("{name}: {} won, {} lost, {} drawn", count(Some(1)), count(Some(0)), count(None));
}

fn winner(round: SeriesRound) -> Option<usize> {
    round.winners.first().copied()
}

fn ladder() {
    for pair in Skill::ALL.windows(2) {
        let series = series(pair);
        print_duel(
            &format!("{} against {}", pair[1], pair[0]),
            &each_round(|it| winner(series.play(it))),
        );
    }
}

fn newcomer() {
    let series = series(&[Skill::Easy; 2]);
    let play = |round: usize| {
        let mut easy = Rival::new(Skill::Easy, round as u64);
        let mut person = Fallible::new(Experience::Newcomer, round as u64);
        winner(series.play_with(round, &mut [&mut easy, &mut person]))
    };
    print_duel("the model of a newcomer against easy", &each_round(play));
}

fn baseline() {
    let play = |round: usize| {
        let setup = Setup::for_round(2, Rules::default().speed, round, round as u64);
        let (mut old, mut new) =
            (FirstHard::new(round as u64), Rival::new(Skill::Expert, round as u64));
        let replay = play_out(setup, &mut [&mut old, &mut new], Replay::MOST_MOVES).unwrap();
        let [old, new] = [0, 1]
            .map(|seat| replay.summary().snakes[seat])
            .map(|it| it.hit.is_none().then_some(it.score));
        (old != new).then_some(usize::from(new > old))
    };
    print_duel("expert against the first release's hard, under its rules", &each_round(play));
}

fn rounds() {
    for &skill in Skill::ALL {
        let series = series(&[skill; 4]);
        let mut rounds = each_round(|round| series.play(round));
        rounds.sort_by_key(|round| round.time);
        let count =
            |seat| rounds.iter().filter(|round| round.winners.first().copied() == seat).count();
        let (wins, median) = ([0, 1, 2, 3].map(|seat| count(Some(seat))), rounds[ROUNDS / 2].time);
        println!(
            "four of {skill}: median {:.1} s, {} drawn, wins by seat {wins:?}",
            median.as_secs_f64(),
            count(None)
        );
    }
}
