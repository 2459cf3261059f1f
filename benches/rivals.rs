//! Each skill against the one below: `cargo bench --no-default-features --bench rivals`

use copperhead::{
    autopilot::{Player, Rival, Skill},
    rules::{Rules, Setup, Simulation},
};
use rayon::prelude::*;

const ROUNDS: u64 = 200;

fn main() {
    for pair in Skill::ALL.windows(2) {
        let play = |seed: u64| {
            let setup = Setup::for_round(2, Rules::default().speed, seed as usize, seed);
            let mut game = Simulation::new(setup).unwrap();
            let mut rivals = [0, 1].map(|seat| Rival::new(pair[seat], seed * 2 + seat as u64));
            while !game.view().progress().is_over() {
                let headings = [0, 1].map(|seat| rivals[seat].choose(game.view(), seat));
                headings.into_iter().enumerate().for_each(|(seat, way)| game.steer(seat, way));
                game.step();
            }
            (game.view().winner(), game.view().progress().steps)
        };
        let rounds: Vec<_> = (0..ROUNDS).into_par_iter().map(play).collect();
        let count = |winner| rounds.iter().filter(|round| round.0 == winner).count();
        let shortest = rounds.iter().map(|round| round.1).min().unwrap();
        let timed_out = rounds.iter().filter(|round| round.1 == 1000).count();
        let (weak, strong) = (pair[0], pair[1]);
        println!(
            "{strong} against {weak}: {} won, {} lost, {} drawn; {timed_out} ran out of time; shortest round {shortest} steps",
            count(Some(1)),
            count(Some(0)),
            count(None)
        );
    }
}
