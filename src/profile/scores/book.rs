//! Which games are kept, and how they rank.

use std::{cmp::Reverse, collections::BTreeMap, iter, sync::Arc, time::Duration};

use bevy::platform::collections::{HashMap, HashSet};
use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize};

use super::{GameRecord, SPLITS, Table};
use crate::{
    daily,
    profile::Claim,
    replay::{GameKind, Replay},
    rules::{Obstacle, Outcome},
};

const RECENT_GAMES: usize = 20;

/// A player's scores.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ScoreBook {
    pub(crate) totals: Totals,
    /// Oldest first.
    pub(super) games: Vec<GameRecord>,
}

/// Of every game ever played alone, kept or not.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Totals {
    pub games: u64,
    pub foods: u64,
    pub milliseconds: u64,
    pub wins: u64,
    pub given_up: u64,
    /// Games that lasted to the end of their clock.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub timed_out: u64,
    #[serde(deserialize_with = "known_obstacles")]
    pub crashes: BTreeMap<Obstacle, u64>,
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

/// A newer release may have more. The file keeps them.
fn known_obstacles<'d, D: Deserializer<'d>>(from: D) -> Result<BTreeMap<Obstacle, u64>, D::Error> {
    let known =
        |(name, count): (String, u64)| Some((serde_json::from_value(name.into()).ok()?, count));
    Ok(BTreeMap::deserialize(from)?.into_iter().filter_map(known).collect())
}

/// A change is made to the file as it is at that moment, so copies of the game lose nothing of
/// each other's.
#[derive(Clone)]
pub(crate) enum Change {
    /// The claim keeps other copies from continuing the game until its score is saved.
    Add(Box<GameRecord>, Arc<Replay>, Option<Arc<Claim>>),
    /// Gives this name to the games that have none.
    Name(String),
    Clear,
}

impl ScoreBook {
    /// Each table's games, best first. The table last played comes first.
    pub fn tables(&self) -> Vec<Vec<&GameRecord>> {
        let mut tables = self.ranked_by_table();
        tables.iter_mut().for_each(|games| games.truncate(games[0].table.places()));
        tables
    }

    /// The last twenty games, newest first, whether or not they are on a table.
    pub fn recent(&self) -> impl Iterator<Item = &GameRecord> {
        self.games.iter().rev().take(RECENT_GAMES)
    }

    /// Best first. Of two equal scores, the one made in fewer steps is better, and then the older.
    pub(crate) fn table(&self, table: &Table) -> Vec<&GameRecord> {
        let mut games: Vec<_> = self.ranked_in(table).collect();
        games.sort_by_key(|game| rank(game));
        games.truncate(table.places());
        games
    }

    pub(crate) fn best(&self, table: &Table) -> Option<u64> {
        self.ranked_in(table).map(|game| game.score).max()
    }

    pub(crate) fn best_of_day(&self, day: Date) -> Option<u64> {
        self.best(&Table::of(&daily::game_of(day), GameKind::Daily(day)))
    }

    /// The least time to the split with this number.
    pub(crate) fn best_split(&self, table: &Table, split: usize) -> Option<Duration> {
        let times = self.ranked_in(table).filter_map(|game| game.splits.get(split).copied());
        times.min().map(Duration::from_millis)
    }

    /// Days in a row with a score in the daily game. Today does not break it while it lasts.
    pub(crate) fn streak(&self, today: Date) -> usize {
        let played: HashSet<Date> = self.ranked().filter_map(|game| game.table.day).collect();
        let earlier = iter::successors(today.yesterday().ok(), |day| day.yesterday().ok());
        usize::from(played.contains(&today))
            + earlier.take_while(|day| played.contains(day)).count()
    }

    /// Those that were played for a table, oldest first.
    pub(crate) fn ranked(&self) -> impl Iterator<Item = &GameRecord> {
        self.games.iter().filter(|game| game.is_ranked)
    }

    pub(super) fn game(&self, id: &str) -> Option<&GameRecord> {
        self.games.iter().find(|game| game.id == id)
    }

    /// Gives the ids of the games that it has added or signed, whose replays must follow.
    pub(super) fn apply(&mut self, change: &Change) -> Vec<String> {
        match change {
            Change::Add(game, ..) => self.add(GameRecord::clone(game)).into_iter().collect(),
            Change::Name(name) => {
                let sign = |game: &mut GameRecord| {
                    game.name.clone_from(name);
                    game.id.clone()
                };
                self.games.iter_mut().filter(|game| game.name.is_empty()).map(sign).collect()
            }
            Change::Clear => {
                *self = Self::default();
                Vec::new()
            }
        }
    }

    fn add(&mut self, mut game: GameRecord) -> Option<String> {
        if self.games.iter().any(|kept| kept.is_same_result(&game)) {
            return None;
        }
        // Where locks do not work, two copies can each finish one game. Both count.
        while self.game(&game.id).is_some() {
            game.id.push('b');
        }
        let id = game.id.clone();
        self.totals.count(&game);
        self.games.push(game);
        self.prune();
        Some(id)
    }

    fn ranked_in(&self, table: &Table) -> impl Iterator<Item = &GameRecord> {
        self.games.iter().filter(move |game| game.is_ranked && game.table == *table)
    }

    fn ranked_by_table(&self) -> Vec<Vec<&GameRecord>> {
        let mut places = HashMap::new();
        let mut tables: Vec<Vec<&GameRecord>> = Vec::new();
        for game in self.games.iter().rev().filter(|game| game.is_ranked) {
            let place = *places.entry(&game.table).or_insert(tables.len());
            tables.resize_with(tables.len().max(place + 1), Vec::new);
            tables[place].insert(0, game);
        }
        tables.iter_mut().for_each(|games| games.sort_by_key(|game| rank(game)));
        tables
    }

    /// Keeps the recent games, those on a table, and those that hold a best split.
    fn prune(&mut self) {
        let mut kept: HashSet<String> = self.recent().map(|game| game.id.clone()).collect();
        for games in self.ranked_by_table() {
            let quickest = (0..SPLITS.len()).filter_map(|split| {
                let reached = games.iter().filter(|game| split < game.splits.len());
                reached.min_by_key(|game| game.splits[split])
            });
            let placed = games.iter().take(games[0].table.places());
            kept.extend(placed.chain(quickest).map(|game| game.id.clone()));
        }
        self.games.retain(|game| kept.contains(&game.id));
    }
}

fn rank(game: &GameRecord) -> impl Ord + use<> {
    (Reverse(game.score), game.steps)
}

impl Totals {
    pub(super) fn count(&mut self, game: &GameRecord) {
        if game.table.is_match {
            return;
        }
        let add = |total: &mut u64, more: u64| *total = total.saturating_add(more);
        add(&mut self.games, 1);
        add(&mut self.foods, game.foods.into());
        add(&mut self.milliseconds, game.milliseconds);
        match (game.hit, game.outcome) {
            (Some(obstacle), _) => add(self.crashes.entry(obstacle).or_default(), 1),
            (None, Some(Outcome::Won)) => add(&mut self.wins, 1),
            (None, Some(Outcome::TimeUp)) => add(&mut self.timed_out, 1),
            (None, _) => add(&mut self.given_up, 1),
        }
    }
}
