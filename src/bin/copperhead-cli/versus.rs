//! `copperhead-cli versus`

use std::{
    fs,
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use clap::Args;
use copperhead::{
    autopilot::Skill,
    rules::Twists,
    versus::{Arena, MatchMode, MatchRules, Series, SeriesRound},
};
use rayon::prelude::*;
use serde_json::json;

use crate::{failure::Failure, level, progress, threads};

/// Let computer players play rounds of versus, and print who wins
///
/// The rules are the lobby's as it first opens, unless flags change them.
#[derive(Args)]
pub struct Versus {
    /// Two to eight of easy, normal, hard and expert, with commas between
    #[arg(long, value_name = "SKILLS", value_delimiter = ',', required = true)]
    seats: Vec<Skill>,
    /// How many rounds to play
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    rounds: u32,
    /// It decides every round
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// survival, feast or co-op
    #[arg(long, default_value_t)]
    mode: MatchMode,
    /// One of the game's arenas, by its name [default: shuffle]
    #[arg(long, value_name = "NAME")]
    arena: Option<Arena>,
    /// Play a .level, .nsnake or .gnl file that has a start for each seat
    #[arg(long, value_name = "FILE", conflicts_with = "arena")]
    level: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = format!("{}. Repeat it to combine them", Twists::names()))]
    twist: Vec<Twists>,
    /// Play without shields, ghosts and scissors
    #[arg(long)]
    no_pickups: bool,
    /// Write each round to this folder, as round-N.replay
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// Up to 256. All cores by default, and the result is the same for any number
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// What is kept of a round.
struct Played {
    winners: Vec<usize>,
    time: Duration,
}

impl Versus {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let series =
            Series::new(self.rules()?, self.seats.clone(), self.seed).map_err(Failure::usage)?;
        if let Some(folder) = &self.replays {
            fs::create_dir_all(folder).map_err(|cause| Failure::file("create", folder, cause))?;
        }
        let pool = threads::pool(self.threads)?;
        let bar = progress::bar("Playing", self.rounds.into());
        let play = |round| self.play(&series, round).inspect(|_| bar.inc(1));
        let rounds = pool.install(|| {
            (0..self.rounds as usize).into_par_iter().map(play).collect::<Result<_, _>>()
        })?;
        drop(bar);
        Ok(self.report(rounds, out)?)
    }

    fn rules(&self) -> Result<MatchRules, Failure> {
        let mut rules = MatchRules::default();
        rules.arena = match &self.level {
            Some(path) => Arena::Level(Arc::new(level::load(path)?), path.clone()),
            None => self.arena.clone().unwrap_or_default(),
        };
        rules.twists = self.twist.iter().fold(rules.twists, |all, &more| all.and(more));
        (rules.mode, rules.pickups) = (self.mode, !self.no_pickups);
        Ok(rules)
    }

    fn play(&self, series: &Series, round: usize) -> Result<Played, Failure> {
        let SeriesRound { winners, time, replay, .. } = series.play(round);
        if let Some(folder) = &self.replays {
            let path = folder.join(format!("round-{}.replay", round + 1));
            fs::write(&path, replay.to_bytes()).map_err(|it| Failure::file("write", &path, it))?;
        }
        Ok(Played { winners, time })
    }

    fn report(&self, mut rounds: Vec<Played>, out: &mut impl Write) -> io::Result<()> {
        let won_by = |seat| rounds.iter().filter(|round| round.winners.contains(&seat)).count();
        let wins = Vec::from_iter((0..self.seats.len()).map(won_by));
        let draws = rounds.iter().filter(|round| round.winners.is_empty()).count();
        rounds.sort_by_key(|round| round.time);
        let count = rounds.len();
        let median = ((rounds[(count - 1) / 2].time + rounds[count / 2].time) / 2).as_secs_f64();
        if self.json {
            let seats = Vec::from_iter(self.seats.iter().map(Skill::to_string));
            let report = json!({ "rounds": count, "seats": seats, "wins": wins, "draws": draws, "median_seconds": median });
            return writeln!(out, "{report}");
        }
        let noun = if count == 1 { "round" } else { "rounds" };
        writeln!(out, "Played {count} {noun} of {}. The median took {median:.1} s.", self.mode)?;
        let share =
            |rounds: usize| format!("{rounds} ({:.0}%)", 100.0 * rounds as f64 / count as f64);
        if self.mode == MatchMode::Coop {
            return writeln!(out, "Won: {}", share(count - draws));
        }
        for ((skill, wins), number) in self.seats.iter().zip(wins).zip(1..) {
            writeln!(out, "Seat {number}, {skill}: {}", share(wins))?;
        }
        writeln!(out, "Draws: {}", share(draws))
    }
}
