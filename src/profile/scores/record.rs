//! One finished game, and the table it belongs to.

use std::{path::PathBuf, time::Duration};

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

use crate::{
    collection::MedalGame,
    profile::Folders,
    replay::{GameKind, Replay},
    rules::{Level, Mode, Obstacle, Outcome, Progress, Rules, Setup},
    text::capitalised,
};

/// The counts of food at which the time is noted.
pub(crate) const SPLITS: [u32; 3] = [25, 50, 100];

/// Games compete only if they are alike in all of this.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Table {
    pub rules: Rules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_match: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<LevelTag>,
}

/// A level by its name, and by a checksum of its board so that an edited one starts afresh.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct LevelTag {
    pub name: String,
    crc32: u32,
}

impl LevelTag {
    fn of(level: &Level) -> Self {
        let starts =
            level.starts.iter().map(|start| format!("s{}{}", start.cell, start.heading.letter()));
        let portals =
            level.portals.iter().map(|it| format!("p{}>{}", it.cell, it.to.unwrap_or(it.cell)));
        let walls = level.walls.iter().map(|cell| format!("w{cell}"));
        let board: String = walls
            .chain(starts)
            .chain(portals)
            .chain(level.objective().map(|it| format!("g{it}")))
            .chain(level.pieces.iter().map(|it| serde_json::json!([it.cell, it.piece]).to_string()))
            .collect();
        Self { name: level.name.clone(), crc32: crc32fast::hash(board.as_bytes()) }
    }
}

impl Table {
    pub fn of(setup: &Setup, kind: GameKind) -> Self {
        let day = if let GameKind::Daily(day) = kind { Some(day) } else { None };
        let is_match = setup.snake_count() > 1;
        let level =
            (setup.level != Level::default() && !is_match).then(|| LevelTag::of(&setup.level));
        Self { rules: setup.rules, day, is_match, level }
    }

    /// The mode, twist or maze whose medals its games earn, at whatever speed.
    pub fn medal_game(&self) -> Option<MedalGame> {
        let game = MedalGame::candidate(&self.rules, self.level.as_ref().map(|it| &*it.name))?;
        let mut setup = game.setup();
        setup.rules.speed = self.rules.speed;
        (Self::of(&setup, GameKind::Ranked) == *self).then_some(game)
    }

    /// A day keeps only its best.
    pub fn places(&self) -> usize {
        if self.day.is_some() { 1 } else { 10 }
    }

    pub fn mode(&self) -> String {
        match (self.day, Mode::of(&self.rules)) {
            _ if self.is_match => "versus".into(),
            (Some(_), _) => "daily".into(),
            _ if self.level.is_some() => "level".into(),
            (None, Some(mode)) => mode.to_string(),
            (None, None) => "custom".into(),
        }
    }

    /// Enough to tell it from any other.
    pub fn title(&self) -> String {
        match (self.day, Mode::of(&self.rules)) {
            _ if self.is_match => "Versus round".into(),
            (Some(day), _) => format!("Daily game of {day}"),
            (None, _) if let Some(level) = &self.level => format!("{}: {}", level.name, self.rules),
            (None, Some(mode)) => format!("{}, speed {}", capitalised(mode), self.rules.speed),
            (None, None) => format!("Custom: {}", self.rules),
        }
    }
}

/// A game that was played to its end or given up. For a round of a match, it is the first seat's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameRecord {
    /// Also the name of its replay.
    pub(crate) id: String,
    pub(crate) table: Table,
    pub(crate) is_ranked: bool,
    /// The player's name, with no control characters. It may be empty.
    pub name: String,
    /// Its points.
    pub score: u64,
    /// The snake's length at the end.
    pub length: u64,
    /// Steps taken.
    pub steps: u64,
    pub(crate) foods: u32,
    pub(crate) milliseconds: u64,
    /// Milliseconds to each of [`SPLITS`] that was reached.
    pub(crate) splits: Vec<u64>,
    pub(crate) date: Timestamp,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) hit: Option<Obstacle>,
}

impl GameRecord {
    pub(crate) fn new(replay: &Replay, progress: &Progress, splits: &[Duration]) -> Self {
        let (header, snake) = (&replay.header, replay.summary().snakes[0]);
        Self {
            id: new_id(),
            table: Table::of(&header.setup, header.kind),
            is_ranked: header.kind.is_ranked() && snake.score > 0,
            name: header.player.clone(),
            score: snake.score,
            length: snake.length,
            steps: progress.steps,
            foods: progress.own_foods(),
            milliseconds: progress.time.as_millis() as u64,
            splits: splits.iter().map(|time| time.as_millis() as u64).collect(),
            date: header.date.unwrap_or_default(),
            outcome: progress.outcome,
            hit: snake.hit,
        }
    }

    /// Whether this is that game, entered before: under its id, or one made from it.
    pub(crate) fn is_same_result(&self, game: &Self) -> bool {
        self.id.starts_with(&game.id) && (self.score, self.steps) == (game.score, game.steps)
    }

    /// `classic`, `arcade`, `pocket`, `rush`, `custom`, `daily`, `level` or `versus`.
    /// There may be more in time.
    pub fn mode(&self) -> String {
        self.table.mode()
    }

    /// The title of its table.
    pub fn table_title(&self) -> String {
        self.table.title()
    }

    /// How it was played.
    pub fn rules(&self) -> &Rules {
        &self.table.rules
    }

    /// The sum of its steps' times.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.milliseconds)
    }

    /// The day it was played, in this machine's time zone, as 2026-12-25.
    pub fn day(&self) -> String {
        self.local_date().to_string()
    }

    pub(crate) fn local_date(&self) -> Date {
        self.date.to_zoned(TimeZone::system()).date()
    }

    /// Where its replay is.
    pub fn replay(&self, folders: &Folders) -> PathBuf {
        folders.replays().join(format!("{}.replay", self.id))
    }
}

/// A file name that sorts by time, and that no other copy of the game will pick.
pub(crate) fn new_id() -> String {
    format!("{}-{:08x}", Timestamp::now().strftime("%Y%m%d-%H%M%S"), rand::random::<u32>())
}
