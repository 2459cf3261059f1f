//! Sets the medals by a computer player with a person's errors:
//! `cargo bench --no-default-features --bench medals`
//!
//! With `-- --record` it also writes them to `assets/medals.toml`.

use std::{env, fs};

use copperhead::{
    autopilot::{Experience, Fallible, Player},
    levels,
    rules::{GameView, Mode, Setup, Simulation, Twist},
};
use rayon::prelude::*;
use toml_edit::{Array, DocumentMut, value};

const FILE: &str = "assets/medals.toml";
const GAMES: u64 = 200;
/// Each medal is what this player reaches in this many games of a hundred.
const STANDARDS: [(Experience, usize); 3] =
    [(Experience::Newcomer, 60), (Experience::Regular, 50), (Experience::Veteran, 25)];
/// A game is stopped here, since a snake that cannot die would set no mark.
const LONGEST_SECONDS: [u64; 3] = [60, 150, 300];

struct Game {
    kind: &'static str,
    name: String,
    setup: Setup,
    is_in_points: bool,
}

fn games() -> Vec<Game> {
    let modes = Mode::ALL.iter().map(|&mode| Game {
        kind: "mode",
        name: mode.to_string(),
        setup: Setup::new(mode.rules(), 0),
        is_in_points: matches!(mode, Mode::Arcade | Mode::Rush),
    });
    let twists = Twist::ALL.iter().map(|&twist| {
        let mut setup = Setup::new(Mode::Classic.rules(), 0);
        setup.rules.twists.set(twist, true);
        Game { kind: "twist", name: twist.to_string(), setup, is_in_points: false }
    });
    let mazes = levels::mazes().iter().map(|maze| Game {
        kind: "maze",
        name: maze.name().to_lowercase(),
        setup: maze.setup(0),
        is_in_points: false,
    });
    modes.chain(twists).chain(mazes).collect()
}

impl Game {
    /// Its apples or its points.
    fn play(&self, experience: Experience, seed: u64, seconds: u64) -> u64 {
        let mut setup = self.setup.clone();
        setup.seed = seed;
        let ends_itself = Mode::of(&setup.rules) == Some(Mode::Rush);
        let is_on = |game: GameView| {
            !game.progress().is_over() && (ends_itself || game.progress().time.as_secs() < seconds)
        };
        let (mut game, mut player) =
            (Simulation::new(setup).unwrap(), Fallible::new(experience, seed));
        while is_on(game.view()) {
            game.steer(0, player.choose(game.view(), 0));
            game.step();
        }
        let view = game.view();
        if self.is_in_points { view.snake().score() } else { view.progress().foods_eaten.into() }
    }
}

/// Down to a round number.
fn rounded(amount: u64) -> u64 {
    let unit = match amount {
        ..20 => 1,
        20..1000 => 5 * 10_u64.pow(u32::from(amount >= 200)),
        _ => 10_u64.pow(amount.ilog10() - 1),
    };
    amount / unit * unit
}

fn main() {
    let mut file: DocumentMut = fs::read_to_string(FILE).unwrap().parse().unwrap();
    for game in games() {
        let (mut marks, mut rates) = (Vec::<u64>::new(), Vec::new());
        for ((experience, percent), seconds) in STANDARDS.into_iter().zip(LONGEST_SECONDS) {
            let play = |seed| game.play(experience, seed, seconds);
            let mut amounts: Vec<u64> = (0..GAMES).into_par_iter().map(play).collect();
            amounts.sort_unstable();
            let least = marks.last().map_or(3, |last| last + 2);
            let mark = rounded(amounts[amounts.len() * (100 - percent) / 100]).max(least);
            rates.push(100 * amounts.iter().filter(|&&it| it >= mark).count() / amounts.len());
            marks.push(mark);
        }
        println!("{:5} {:8} {marks:?}, reached in {rates:?} games of 100", game.kind, game.name);
        file[game.kind][&game.name] = value(Array::from_iter(marks.iter().map(|&it| it as i64)));
    }
    if env::args().any(|argument| argument == "--record") {
        fs::write(FILE, file.to_string()).unwrap();
    }
}
