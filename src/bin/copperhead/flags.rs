//! The game's command line.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use clap::{Args, CommandFactory, Parser, error::ErrorKind};
use copperhead::{
    FileKind, Language, Theme,
    levels::LevelFile,
    play::GamePlan,
    replay::Replay,
    rules::{BoardSize, Edges, Mode, Scoring, Setup, SetupError, Speed, Twists},
    versus::{Arena, Controller, MatchMode, MatchRules},
    window::{self, Launch, Opening},
};

/// Snake, in a window.
///
/// With any flag but --language, --theme and --mute it opens on that game's ready board. A flag holds for
/// this run only. Set COPPERHEAD_HOME to keep settings and scores in another folder.
#[derive(Parser)]
#[command(name = "copperhead", version)]
pub struct Flags {
    #[command(flatten)]
    game: Option<GameFlags>,
    /// Start a match between two to eight, such as arrows,wasd,hard. A seat is arrows, wasd, ijkl,
    /// numpad, zx, vb, 12, 90, pad, mouse, easy, normal, hard or expert. It takes --level, --speed,
    /// --twist and --seed
    #[arg(long, value_name = "SEATS", value_delimiter = ',')]
    #[arg(conflicts_with_all = ["replay", "edit", "mode", "size", "edges", "scoring", "autopilot"])]
    versus: Option<Vec<Controller>>,
    /// With --versus: survival, feast or co-op
    #[arg(long, value_name = "NAME", requires = "versus")]
    match_mode: Option<MatchMode>,
    /// With --versus: one of the game's arenas [default: shuffle]
    #[arg(long, value_name = "NAME", requires = "versus", conflicts_with_all = ["level", "file"])]
    arena: Option<Arena>,
    /// Watch a .replay file
    #[arg(long, value_name = "FILE", conflicts_with = "GameFlags")]
    replay: Option<PathBuf>,
    /// Open the level editor, on this level or else where it was left
    #[arg(long, value_name = "FILE", conflicts_with_all = ["GameFlags", "replay", "file"])]
    edit: Option<Option<PathBuf>>,
    /// A replay to watch or a level to play, as a file manager passes it
    #[arg(conflicts_with_all = ["level", "size", "replay"])]
    file: Option<PathBuf>,
    /// A language by its code, such as de or pt-BR [default: as in Settings, or else the system's]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// copper, meadow, lcd or high-contrast
    #[arg(long, value_name = "NAME")]
    pub theme: Option<Theme>,
    /// Start with the sound off
    #[arg(long)]
    pub mute: bool,
}

#[derive(Args, Clone, Default)]
struct GameFlags {
    /// classic, arcade, pocket or rush: the rules that the other flags change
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
    /// count, flat:N, decay, level or rush
    #[arg(long)]
    scoring: Option<Scoring>,
    /// The same seed brings the same food
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Play a .level, .nsnake or .gnl file
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    level: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = format!("{}. Repeat it to combine them", Twists::names()))]
    twist: Vec<Twists>,
    /// Watch the computer play
    #[arg(long)]
    autopilot: bool,
}

impl Flags {
    /// How to start, or why a file that was named cannot be used.
    pub fn launch(&self) -> Result<Launch, String> {
        let mut launch = Launch::default();
        (launch.language, launch.theme, launch.mute) = (self.language, self.theme, self.mute);

        let bare_replay = self.file.as_ref().filter(|path| FileKind::of(path) == FileKind::Replay);
        if bare_replay.is_some() && (self.game.is_some() || self.versus.is_some()) {
            let cause = "a replay has its own rules, so it takes no flags but --language, --theme and --mute";
            refuse(&Self::command().error(ErrorKind::ArgumentConflict, cause));
        }
        if let Some(path) = self.replay.as_ref().or(bare_replay) {
            let replay = Replay::load(path).map_err(|cause| match FileKind::in_file(path) {
                Some(FileKind::Level) => format!("{} is a level, so use --level", path.display()),
                _ => format!("cannot play {}: {cause}", path.display()),
            })?;
            launch.opening = Opening::Replay(replay);
        } else if let Some(file) = self.edit.clone() {
            let opening = file.map_or(Ok(Opening::Editor(None)), Opening::editing);
            launch.opening = opening.map_err(|cause| cause.to_string())?;
        } else if let Some(seats) = &self.versus {
            launch.opening = Opening::Game(self.first_round(seats, &mut launch)?);
        } else if self.game.is_some() || self.file.is_some() {
            let game = self.game.clone().unwrap_or_default();
            let path = game.level.as_ref().or(self.file.as_ref());
            let level = path.map(|it| load_level(it, &mut launch)).transpose()?;
            launch.opening = Opening::Game(game.plan(level.as_ref()).map_err(|it| it.to_string())?);
        }
        Ok(launch)
    }

    fn first_round(&self, seats: &[Controller], launch: &mut Launch) -> Result<GamePlan, String> {
        let (game, mut rules) = (self.game.clone().unwrap_or_default(), MatchRules::default());
        rules.arena = match game.level.as_ref().or(self.file.as_ref()) {
            Some(path) => Arena::Level(load_level(path, launch)?.into(), path.clone()),
            None => self.arena.clone().unwrap_or_default(),
        };
        rules.mode = self.match_mode.unwrap_or_default();
        rules.speed = game.speed.unwrap_or(rules.speed);
        rules.twists = game.twist.iter().fold(rules.twists, |all, &more| all.and(more));
        let plan = GamePlan::versus(seats, rules, game.seed);
        Ok(plan.unwrap_or_else(|it| refuse(&Self::command().error(ErrorKind::ValueValidation, it))))
    }
}

/// The window will show its warnings.
fn load_level(path: &Path, launch: &mut Launch) -> Result<LevelFile, String> {
    LevelFile::load(path).inspect(|level| launch.warn_about(level)).map_err(|cause| {
        match FileKind::in_file(path) {
            Some(FileKind::Replay) => format!("{} is a replay, so use --replay", path.display()),
            _ => cause.to_string(),
        }
    })
}

impl GameFlags {
    fn plan(&self, level: Option<&LevelFile>) -> Result<GamePlan, SetupError> {
        let mut setup = Setup::asked_for(level.map(|it| it.setup(0)), self.mode, &self.twist);
        let rules = &mut setup.rules;
        if let Err(clash) = rules.twists.check() {
            refuse(&Flags::command().error(ErrorKind::ArgumentConflict, clash));
        }
        rules.size = self.size.unwrap_or(rules.size);
        rules.speed = self.speed.unwrap_or(rules.speed);
        rules.edges = self.edges.unwrap_or(rules.edges);
        rules.scoring = self.scoring.unwrap_or(rules.scoring);
        let plan = match self.seed {
            Some(seed) => {
                setup.seed = seed;
                GamePlan::new(setup)
            }
            None => GamePlan::random_on(setup),
        };
        if let (Err(clash @ SetupError::Rush(_)), None) = (&plan, level) {
            refuse(&Flags::command().error(ErrorKind::ArgumentConflict, clash));
        }
        let plan = level.into_iter().fold(plan?, GamePlan::with_brought_level);
        Ok(if self.autopilot { plan.for_autopilot() } else { plan })
    }
}

/// Shows a usage error, or the help, and exits.
pub fn refuse(usage: &clap::Error) -> ! {
    if cfg!(windows) || (usage.use_stderr() && !io::stderr().is_terminal()) {
        window::exit_saying(&usage.to_string(), usage.exit_code())
    } else {
        usage.exit()
    }
}

fn shown_size(text: &str) -> Result<BoardSize, &'static str> {
    let size = text.parse().ok().filter(|size: &BoardSize| size.fits_window());
    size.ok_or("give columns by rows, from 5x5 to 128x128")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versus_names_its_seats_and_takes_only_the_flags_that_a_match_has() {
        let parse = |flags: &str| Flags::try_parse_from(format!("copperhead {flags}").split(' '));
        let flags = parse("--versus arrows,WASD,hard --speed 3 --match-mode feast").unwrap();
        let opening = format!("{:?}", flags.launch().unwrap().opening);
        for part in ["Keys(0)", "Keys(1)", "Computer(Hard)", "Speed(3)", "Feast"] {
            assert!(opening.contains(part), "{part}: {opening}");
        }
        for flags in ["--versus arrows,sofa", "--versus zx,vb --mode rush", "--arena globe"] {
            assert!(parse(flags).is_err(), "{flags}");
        }
    }

    #[test]
    fn a_bare_level_takes_flags_just_as_with_level() {
        let opening = |file: &[&str]| {
            let flags = ["copperhead", "--speed", "3", "--twist", "dark", "--seed", "1"];
            format!("{:?}", Flags::parse_from([&flags, file].concat()).launch().unwrap().opening)
        };
        let bare = opening(&["assets/mazes/box.level"]);
        assert_eq!(bare, opening(&["--level", "assets/mazes/box.level"]));
        assert!(bare.contains("Speed(3)") && bare.contains("Box"), "{bare}");
    }
}
