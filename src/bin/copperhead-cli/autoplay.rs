//! `copperhead-cli autoplay`

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    num::NonZero,
    path::PathBuf,
    time::Instant,
};

use clap::Args;
use copperhead::{
    Cell,
    autopilot::{Strategy, Trial},
    rules::BoardSize,
};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::{failure::Failure, progress};

/// Games that each thread plays before their traces are written, in order.
const GAMES_A_TURN: usize = 16;

/// Let the computer fill a board from length 1, and print how many steps it takes
#[derive(Args)]
pub struct Autoplay {
    /// Columns by rows, each from 2 to 128
    #[arg(long, value_name = "WxH", default_value = "30x30", value_parser = board_size)]
    size: BoardSize,
    /// How many games to play
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The first game's seed. Each later game takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// perfect, cycle (one fixed loop, as a baseline) or general (for walls; it can lose)
    #[arg(long, default_value_t)]
    strategy: Strategy,
    /// Write each game's food and moves to this file, as a line of JSON
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Up to 256. All cores by default, and the result is the same for any number
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn board_size(text: &str) -> Result<BoardSize, &'static str> {
    let is_allowed =
        |size: &BoardSize| [size.width, size.height].iter().all(|side| (2..=128).contains(side));
    text.parse().ok().filter(is_allowed).ok_or("give columns by rows, from 2x2 to 128x128")
}

impl Autoplay {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let start = Instant::now();
        let path = self.trace.clone().unwrap_or_default();
        let unwritable = |cause: io::Error| Failure::file("write", &path, cause);
        let mut trace = self
            .trace
            .as_ref()
            .map(File::create)
            .transpose()
            .map_err(unwritable)?
            .map(BufWriter::new);
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, |it| it.get().min(256)));
        let pool = pool.build().map_err(Failure::usage)?;

        let bar = progress::bar("Playing", self.games.into());
        let play = |&game: &u32| {
            let seed = self.seed.wrapping_add(game.into());
            Trial::run(self.size, seed, &mut *self.strategy.player()).inspect(|_| bar.inc(1))
        };
        let (mut steps, mut won) = (Vec::new(), 0);
        for games in Vec::from_iter(0..self.games).chunks(GAMES_A_TURN * pool.current_num_threads())
        {
            let trials: Result<Vec<Trial>, _> =
                pool.install(|| games.par_iter().map(play).collect());
            for trial in trials.map_err(Failure::usage)? {
                steps.push(trial.moves.len() as f64);
                won += u32::from(trial.is_won);
                if let Some(trace) = &mut trace {
                    writeln!(trace, "{}", self.trace_line(&trial)).map_err(unwritable)?;
                }
            }
        }
        trace.as_mut().map_or(Ok(()), Write::flush).map_err(unwritable)?;
        drop(bar);
        Ok(self.report(&steps, won, start.elapsed().as_secs_f64(), out)?)
    }

    fn trace_line(&self, trial: &Trial) -> Value {
        let food: Vec<String> = trial.food.iter().map(Cell::to_string).collect();
        let moves: String = trial.moves.iter().map(|heading| heading.letter()).collect();
        json!({ "width": self.size.width, "height": self.size.height, "food": food, "moves": moves })
    }

    fn report(
        &self,
        steps: &[f64],
        won: u32,
        seconds: f64,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let Self { games, size, .. } = self;
        let mean = steps.iter().sum::<f64>() / steps.len() as f64;
        let squares: f64 = steps.iter().map(|steps| (steps - mean).powi(2)).sum();
        let deviation = (squares / f64::from((games - 1).max(1))).sqrt();
        if self.json {
            let report = json!({ "games": games, "won": won, "mean_steps": mean, "stddev_steps": deviation, "seconds": seconds });
            return writeln!(out, "{report}");
        }
        let noun = if *games == 1 { "game" } else { "games" };
        writeln!(out, "Won {won} of {games} {noun} on {size} in {seconds:.1} s.")?;
        writeln!(out, "Steps a game: mean {mean:.0}, standard deviation {deviation:.0}.")
    }
}
