//! `copperhead-cli autoplay`

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    num::NonZero,
    path::PathBuf,
    time::Instant,
};

use clap::Args;
use copperhead::{
    Cell,
    autopilot::{Strategy, Trial, play_out},
    replay::Replay,
    rules::{BoardSize, Mode, Outcome, Setup, SetupError, Twists},
};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::{failure::Failure, level, progress, threads};

/// Games that each thread plays before they are written, in order.
const GAMES_A_BATCH: usize = 16;
const TRIAL_SIZE: BoardSize = BoardSize::new(30, 30);

/// Let the computer play, and print how it does
///
/// With no --mode, --level or --twist, it fills an open board from the top left and length 1.
#[derive(Args)]
pub struct Autoplay {
    /// Columns by rows, each from 2 to 128 [default: 30x30, or the mode's]
    #[arg(long, value_name = "WxH", value_parser = board_size)]
    size: Option<BoardSize>,
    #[command(flatten)]
    game: Option<GameFlags>,
    /// How many games to play
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The first game's seed. Each later game takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// perfect, cycle (one fixed loop, as a baseline) or general, which can lose. With walls or most twists, all play as general. In Rush, all but general plan their lines
    #[arg(long, default_value_t)]
    strategy: Strategy,
    /// Write each game's food and moves to this file, as a line of JSON
    #[arg(long, value_name = "FILE", conflicts_with = "GameFlags")]
    trace: Option<PathBuf>,
    /// Write each game to this folder, as seed-N.replay
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// Up to 256. All cores by default, and the result is the same for any number
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
struct GameFlags {
    /// classic, arcade, pocket or rush
    #[arg(long)]
    mode: Option<Mode>,
    /// Play a .level, .nsnake or .gnl file
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    level: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = format!("{}. Repeat it to combine them", Twists::names()))]
    twist: Vec<Twists>,
}

impl GameFlags {
    fn setup(&self, size: Option<BoardSize>) -> Result<Setup, Failure> {
        let level = self.level.as_deref().map(level::load).transpose()?;
        let mut setup = Setup::asked_for(level.map(|it| it.setup(0)), self.mode, &self.twist);
        setup.rules.size = size.unwrap_or(setup.rules.size);
        setup.rules.twists.check().map_err(Failure::usage)?;
        Ok(setup)
    }
}

/// How one game went.
struct Played {
    replay: Replay,
    trial: Option<Trial>,
}

#[derive(Default)]
struct Tally {
    steps: Vec<f64>,
    points: f64,
    won: u32,
    has_time_run_out: bool,
}

fn board_size(text: &str) -> Result<BoardSize, &'static str> {
    let is_allowed =
        |size: &BoardSize| [size.width, size.height].iter().all(|side| (2..=128).contains(side));
    text.parse().ok().filter(is_allowed).ok_or("give columns by rows, from 2x2 to 128x128")
}

impl Autoplay {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let start = Instant::now();
        let setup = self.game.as_ref().map(|game| game.setup(self.size)).transpose()?;
        let size = setup.as_ref().map_or(self.size.unwrap_or(TRIAL_SIZE), |it| it.rules.size);
        if let Some(folder) = &self.replays {
            fs::create_dir_all(folder).map_err(|cause| Failure::file("create", folder, cause))?;
        }
        let path = self.trace.clone().unwrap_or_default();
        let unwritable = |cause: io::Error| Failure::file("write", &path, cause);
        let mut trace = self
            .trace
            .as_ref()
            .map(File::create)
            .transpose()
            .map_err(unwritable)?
            .map(BufWriter::new);
        let pool = threads::pool(self.threads)?;

        let bar = progress::bar("Playing", self.games.into());
        let play = |&game: &u32| self.play(setup.as_ref(), size, game).inspect(|_| bar.inc(1));
        let mut tally = Tally::default();
        for games in
            Vec::from_iter(0..self.games).chunks(GAMES_A_BATCH * pool.current_num_threads())
        {
            let games: Result<Vec<Played>, _> =
                pool.install(|| games.par_iter().map(play).collect());
            for Played { replay, trial } in games.map_err(Failure::usage)? {
                let result = replay.summary();
                tally.steps.push(result.steps as f64);
                tally.points += result.snakes[0].score as f64;
                tally.won += u32::from(result.outcome == Some(Outcome::Won));
                tally.has_time_run_out |= result.outcome == Some(Outcome::TimeUp);
                if let Some((trace, trial)) = trace.as_mut().zip(trial) {
                    writeln!(trace, "{}", trace_line(size, &trial)).map_err(unwritable)?;
                }
                if let Some(folder) = &self.replays {
                    let path = folder.join(format!("seed-{}.replay", replay.setup().seed));
                    fs::write(&path, replay.to_bytes())
                        .map_err(|it| Failure::file("write", &path, it))?;
                }
            }
        }
        trace.as_mut().map_or(Ok(()), Write::flush).map_err(unwritable)?;
        drop(bar);
        Ok(self.report(size, &tally, start.elapsed().as_secs_f64(), out)?)
    }

    fn play(
        &self,
        setup: Option<&Setup>,
        size: BoardSize,
        game: u32,
    ) -> Result<Played, SetupError> {
        let (seed, mut player) = (self.seed.wrapping_add(game.into()), self.strategy.player());
        let Some(mut setup) = setup.cloned() else {
            let (trial, replay) = Trial::record(size, seed, &mut *player)?;
            return Ok(Played { replay, trial: Some(trial) });
        };
        setup.seed = seed;
        Ok(Played {
            replay: play_out(setup, &mut [&mut *player], Replay::MOST_MOVES)?,
            trial: None,
        })
    }

    fn report(
        &self,
        size: BoardSize,
        Tally { steps, points, won, has_time_run_out }: &Tally,
        seconds: f64,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let (games, score) = (self.games, points / steps.len() as f64);
        let mean = steps.iter().sum::<f64>() / steps.len() as f64;
        let squares: f64 = steps.iter().map(|steps| (steps - mean).powi(2)).sum();
        let deviation = (squares / f64::from((games - 1).max(1))).sqrt();
        if self.json {
            let report = json!({ "games": games, "won": won, "mean_steps": mean, "stddev_steps": deviation, "mean_score": score, "seconds": seconds });
            return writeln!(out, "{report}");
        }
        let noun = if games == 1 { "game" } else { "games" };
        // Rush is neither won nor lost.
        let result = if *has_time_run_out && *won == 0 {
            "Played".to_owned()
        } else {
            format!("Won {won} of")
        };
        writeln!(out, "{result} {games} {noun} on {size} in {seconds:.1} s.")?;
        if self.game.is_some() {
            writeln!(out, "Mean score: {score:.0}.")?;
        }
        writeln!(out, "Steps a game: mean {mean:.0}, standard deviation {deviation:.0}.")
    }
}

fn trace_line(size: BoardSize, trial: &Trial) -> Value {
    let food: Vec<String> = trial.food.iter().map(Cell::to_string).collect();
    let moves: String = trial.moves.iter().map(|heading| heading.letter()).collect();
    json!({ "width": size.width, "height": size.height, "food": food, "moves": moves })
}
