//! The game's command line.

use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, error::ErrorKind};
use copperhead::{
    Theme,
    levels::LevelFile,
    play::GamePlan,
    replay::Replay,
    rules::{BoardSize, Edges, Mode, Scoring, Setup, Speed, Twists},
    window::{self, Opening},
};

/// Snake, in a window.
///
/// With any flag but --theme and --mute it opens on that game's ready board. A flag holds for
/// this run only. Set COPPERHEAD_HOME to keep settings and scores in another folder.
#[derive(Parser)]
#[command(name = "copperhead", version)]
pub struct Flags {
    #[command(flatten)]
    game: Option<GameFlags>,
    /// Watch a .replay file
    #[arg(long, value_name = "FILE", conflicts_with = "GameFlags")]
    replay: Option<PathBuf>,
    /// A replay to watch or a level to play, as a file manager passes it
    #[arg(conflicts_with_all = ["GameFlags", "replay"])]
    file: Option<PathBuf>,
    /// copper, meadow, lcd or high-contrast
    #[arg(long, value_name = "NAME")]
    pub theme: Option<Theme>,
    /// Start with the sound off
    #[arg(long)]
    pub mute: bool,
}

#[derive(Args, Default)]
struct GameFlags {
    /// classic, arcade or pocket: the rules that the other flags change
    #[arg(long)]
    mode: Option<Mode>,
    /// Columns by rows, from 5x5 to 128x128
    #[arg(long, value_name = "WxH", value_parser = shown_size)]
    size: Option<BoardSize>,
    /// From 1 (400 ms a step) to 9 (60 ms)
    #[arg(long, value_name = "1-9", allow_negative_numbers = true)]
    speed: Option<Speed>,
    /// solid or wrap
    #[arg(long)]
    edges: Option<Edges>,
    /// count, flat:N, decay or level
    #[arg(long)]
    scoring: Option<Scoring>,
    /// The same seed brings the same food
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Play a .level, .nsnake or .gnl file
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    level: Option<PathBuf>,
    /// feast, feast:5, feast:10, bricks, portal, flip, drift, mirror, poison, dark or zen. Repeat it to combine them
    #[arg(long, value_name = "NAME")]
    twist: Vec<Twists>,
    /// Watch the computer play
    #[arg(long)]
    autopilot: bool,
}

impl Flags {
    /// What to open on, or why a file that was named cannot be used.
    pub fn opening(&self) -> Result<Opening, String> {
        let is_replay =
            |path: &&PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("replay"));
        if let Some(path) = self.replay.as_ref().or(self.file.as_ref().filter(is_replay)) {
            let replay = Replay::load(path)
                .map_err(|cause| format!("cannot play {}: {cause}", path.display()))?;
            return Ok(Opening::Replay(replay));
        }
        let dropped =
            self.file.clone().map(|level| GameFlags { level: Some(level), ..Default::default() });
        let Some(game) = self.game.as_ref().or(dropped.as_ref()) else {
            return Ok(Opening::Home);
        };
        let level = game
            .level
            .as_ref()
            .map(LevelFile::load)
            .transpose()
            .map_err(|cause| cause.to_string())?;
        let mut setup = level.map_or_else(Setup::default, |level| level.setup(0));
        let rules = &mut setup.rules;
        if let Some(mode) = game.mode {
            let own = std::mem::replace(rules, mode.rules());
            if game.level.is_some() {
                (rules.size, rules.twists) = (own.size, own.twists);
            }
        }
        rules.twists = game.twist.iter().fold(rules.twists, |all, &more| all.and(more));
        if let Err(clash) = rules.twists.check() {
            refuse(&Self::command().error(ErrorKind::ArgumentConflict, clash));
        }
        rules.size = game.size.unwrap_or(rules.size);
        rules.speed = game.speed.unwrap_or(rules.speed);
        rules.edges = game.edges.unwrap_or(rules.edges);
        rules.scoring = game.scoring.unwrap_or(rules.scoring);
        let plan = match game.seed {
            Some(seed) => {
                setup.seed = seed;
                GamePlan::new(setup)
            }
            None => GamePlan::random_on(setup),
        };
        let plan = plan.map_err(|cause| cause.to_string())?;
        Ok(Opening::Game(if game.autopilot { plan.for_autopilot() } else { plan }))
    }
}

/// Shows a usage error, or the help, and exits.
pub fn refuse(usage: &clap::Error) -> ! {
    if cfg!(windows) {
        window::exit_saying(&usage.to_string(), usage.exit_code())
    } else {
        usage.exit()
    }
}

fn shown_size(text: &str) -> Result<BoardSize, &'static str> {
    let size = text.parse().ok().filter(|size: &BoardSize| size.fits_window());
    size.ok_or("give columns by rows, from 5x5 to 128x128")
}
