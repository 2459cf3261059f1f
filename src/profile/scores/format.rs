//! `scores.jsonl`: a header, the totals, then a line for each game, so that damage to one line
//! costs one game. A line or a key that only a newer release knows is written back as it was.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{GameRecord, ScoreBook, book::Totals};
use crate::{
    levels,
    rules::Rules,
    text::{self, MOST_PLAYER_NAME_LETTERS},
};

const VERSION: u32 = 1;
/// Every release writes all of these for a game, so a line that has only most is damaged.
const GAME_KEYS: [&str; 11] = [
    "id",
    "table",
    "is_ranked",
    "name",
    "score",
    "length",
    "steps",
    "foods",
    "milliseconds",
    "splits",
    "date",
];

#[derive(Serialize, Deserialize, PartialEq)]
struct Header {
    copperhead_scores: u32,
    /// So that a file cut between two lines is noticed.
    #[serde(default)]
    games: usize,
}

/// A value, and the line that it was read from.
struct Line<T> {
    text: String,
    value: T,
}

impl<T: Serialize + PartialEq> Line<T> {
    /// The line for this value now, with whatever else the old one held.
    fn rewritten(old: Option<&Self>, value: &T) -> String {
        let plain = |value: &T| serde_json::to_string(value).expect("scores are plain data");
        match old {
            Some(old) if old.value == *value => old.text.clone(),
            Some(old) if old.text != plain(&old.value) => {
                let mut merged = serde_json::from_str(&old.text).unwrap_or_default();
                merge(&mut merged, serde_json::json!(value));
                merged.to_string()
            }
            _ => plain(value),
        }
    }
}

fn merge(old: &mut Value, new: Value) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, value) in new {
                merge(old.entry(key).or_insert(Value::Null), value);
            }
        }
        (old, new) => *old = new,
    }
}

enum Entry {
    Game(Box<Line<GameRecord>>),
    /// A game under rules that this release does not have.
    NewerGame(String),
    Other(String),
}

#[derive(Default)]
pub(super) struct ScoreFile {
    header: Option<Line<Header>>,
    totals: Option<Line<Totals>>,
    entries: Vec<Entry>,
    pub is_damaged: bool,
}

impl ScoreFile {
    pub fn parse(bytes: &[u8]) -> Self {
        let mut file = Self::default();
        let mut is_sound = text::is_unicode(bytes);
        for line in text::decode_by_line(bytes).lines().filter(|line| !line.trim().is_empty()) {
            is_sound &= file.read_line(line).is_some();
        }
        let games = file.entries.iter().filter(|it| !matches!(it, Entry::Other(_))).count();
        let is_whole = file.header.as_ref().is_some_and(|header| header.value.games <= games);
        file.is_damaged = !(is_sound && is_whole && file.totals.is_some());
        file
    }

    /// `None` if it is damaged.
    fn read_line(&mut self, line: &str) -> Option<()> {
        let keys: Map<String, Value> = serde_json::from_str(line).ok()?;
        let game_keys = GAME_KEYS.iter().filter(|&&key| keys.contains_key(key)).count();
        let text = line.to_owned();
        if game_keys == GAME_KEYS.len() {
            self.entries.push(match serde_json::from_str(line) {
                Ok(game) => Entry::Game(Box::new(Line { text, value: made_safe(game)? })),
                Err(_) if is_newer_game(keys) => Entry::NewerGame(text),
                Err(_) => return None,
            });
        } else if keys.contains_key("copperhead_scores") {
            self.header = Some(Line { text, value: serde_json::from_str(line).ok()? });
        } else if self.totals.is_none() && keys.contains_key("crashes") {
            self.totals = Some(Line { text, value: serde_json::from_str(line).ok()? });
        } else if !keys.contains_key("games") && game_keys + 2 < GAME_KEYS.len() {
            self.entries.push(Entry::Other(text));
        } else {
            return None;
        }
        Some(())
    }

    pub fn is_newer(&self) -> bool {
        self.header.as_ref().is_some_and(|header| header.value.copperhead_scores > VERSION)
    }

    pub fn games(&self) -> impl Iterator<Item = &GameRecord> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Game(line) => Some(&line.value),
            _ => None,
        })
    }

    pub fn book(&self) -> ScoreBook {
        let recounted = || {
            let mut totals = Totals::default();
            self.games().for_each(|game| totals.count(game));
            totals
        };
        let totals = self.totals.as_ref().map_or_else(recounted, |line| line.value.clone());
        ScoreBook { totals, games: self.games().cloned().collect() }
    }

    /// This file, with this book in place of its own.
    pub fn text_with(&self, book: &ScoreBook) -> String {
        let (mut lines, mut games) = (Vec::new(), book.games.len());
        // A book keeps its order, and new games come last.
        let mut kept = book.games.iter().peekable();
        for entry in &self.entries {
            match entry {
                Entry::Game(old) => {
                    let game = kept.next_if(|game| game.id == old.value.id);
                    lines.extend(game.map(|game| Line::rewritten(Some(old), game)));
                }
                Entry::NewerGame(text) | Entry::Other(text) => lines.push(text.clone()),
            }
            games += usize::from(matches!(entry, Entry::NewerGame(_)));
        }
        lines.extend(kept.map(|game| Line::rewritten(None, game)));

        let header = Header { copperhead_scores: VERSION, games };
        // Totals that have been cleared keep nothing of the old ones.
        let old_totals = self.totals.as_ref().filter(|it| it.value.games <= book.totals.games);
        let top = [
            Line::rewritten(self.header.as_ref(), &header),
            Line::rewritten(old_totals, &book.totals),
        ];
        top.into_iter().chain(lines).map(|line| line + "\n").collect()
    }
}

/// Whether all is sound but what a newer release can add to: the rules, and the ways to end.
fn is_newer_game(mut keys: Map<String, Value>) -> bool {
    keys.retain(|key, _| key != "outcome" && key != "hit");
    keys["table"] = serde_json::json!({ "rules": Rules::default() });
    serde_json::from_value::<GameRecord>(keys.into()).is_ok()
}

/// An id is part of a path that may be deleted, so it must not lead out of the folder.
fn made_safe(mut game: GameRecord) -> Option<GameRecord> {
    game.name = text::printable(&game.name, MOST_PLAYER_NAME_LETTERS);
    if let Some(level) = &mut game.table.level {
        level.name = text::printable(&level.name, levels::MOST_LEVEL_NAME_LETTERS);
    }
    (!game.id.contains(['/', '\\', ':'])).then_some(game)
}
