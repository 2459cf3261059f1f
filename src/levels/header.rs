//! The `key: value` lines at the top of one of our own level files.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use super::{
    LevelError, MOST_HINT_LETTERS, MOST_LENGTH, MOST_LEVEL_NAME_LETTERS, Sheet, Tile, line::Line,
    tile::LATEST_VERSION,
};
use crate::{
    locale::{Phrase, phrase},
    rules::{Cell, Direction, Directions, Mode, Objective, ParseError, Piece, Rules, Twists},
    text::{find_named, printable},
};

const KEYS: [&str; 14] = [
    "version", "name", "author", "hint", "world", "mode", "edges", "speed", "length", "scoring",
    "twists", "goal", "stars", "guards",
];

pub(super) struct Entry<'t> {
    line: usize,
    key: String,
    value: &'t str,
    value_column: usize,
}

impl<'t> Entry<'t> {
    /// `None` if this line is part of the picture, or a sentence with a colon in it.
    pub fn of(Line { text, number: line }: Line<'t>) -> Option<Self> {
        let (key, rest) = text.split_once([':', '='])?;
        let value_column = text.chars().count() - rest.trim_start().chars().count() + 1;
        let is_word = key.trim().starts_with(char::is_alphabetic) && !key.contains(['.', '#', ';']);
        let (key, value) = (key.trim().to_lowercase(), rest.trim());
        let is_known = KEYS.contains(&key.as_str());
        let is_sentence = !is_known && (value.is_empty() || key.contains(' '));
        (is_word && !is_sentence).then_some(Self { line, key, value, value_column })
    }

    pub fn is_known(&self) -> bool {
        KEYS.contains(&self.key.as_str())
    }

    pub fn is_version(&self) -> bool {
        self.key == "version"
    }

    /// For the version's entry, which decides what all else in the file means.
    pub fn version(&self) -> Result<u32, LevelError> {
        if let version @ ..=LATEST_VERSION = self.number(1..=u32::MAX)? {
            return Ok(version);
        }
        let mut error = self.error(phrase!("error-level-newer"));
        error.is_newer = true;
        Err(error)
    }

    /// What follows a semicolon, as a comment of its own, unless the value is free text.
    pub fn remark(&self) -> Option<String> {
        let is_free_text = matches!(self.key.as_str(), "name" | "author" | "hint");
        let (_, remark) = self.value.split_once(';').filter(|_| !is_free_text)?;
        Some(remark.trim()).filter(|it| !it.is_empty()).map(|it| format!(" {}: {it}", self.key))
    }

    /// Free text keeps its semicolons. After anything else, one starts a comment.
    fn bare(&self) -> &str {
        self.value.split(';').next().unwrap_or_default().trim().trim_matches('"')
    }

    fn error(&self, cause: Phrase) -> LevelError {
        LevelError::new(self.line, self.value_column, cause)
    }

    fn parse<T: FromStr<Err = ParseError>>(&self) -> Result<T, LevelError> {
        T::from_str(self.bare()).map_err(|cause| self.error(cause.phrase()))
    }

    fn number(&self, range: RangeInclusive<u32>) -> Result<u32, LevelError> {
        let number = self.bare().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            let [least, most] = [range.start(), range.end()].map(Phrase::verbatim);
            let key = Phrase::verbatim(&self.key);
            self.error(phrase!("error-level-number", key = key, least = least, most = most))
        })
    }
}

pub(super) fn apply(entries: &mut [Entry], sheet: &mut Sheet) -> Result<(), LevelError> {
    // The mode decides what the rest changes.
    entries.sort_by_key(|entry| entry.key != "mode");
    for (number, entry) in entries.iter().enumerate() {
        if entries[..number].iter().any(|earlier| earlier.key == entry.key) {
            let cause = phrase!("error-level-key-twice", key = Phrase::verbatim(&entry.key));
            return Err(LevelError::new(entry.line, 1, cause));
        }
        let rules = &mut sheet.rules;
        match entry.key.as_str() {
            "version" | "guards" => {}
            "name" => {
                sheet.name = printable(entry.value, MOST_LEVEL_NAME_LETTERS).trim_end().into()
            }
            "author" => {
                sheet.author = printable(entry.value, MOST_LEVEL_NAME_LETTERS).trim_end().into()
            }
            "hint" => sheet.hint = printable(entry.value, MOST_HINT_LETTERS).trim_end().into(),
            "mode" => {
                sheet.mode = entry.parse()?;
                *rules = sheet.mode.rules();
            }
            "edges" => rules.edges = entry.parse()?,
            "speed" => rules.speed = entry.parse()?,
            "length" => rules.length = entry.number(1..=MOST_LENGTH)?,
            "scoring" => rules.scoring = entry.parse()?,
            "twists" => {
                rules.twists = entry.parse::<Twists>()?;
                rules.twists.check().map_err(|cause| entry.error(cause.phrase()))?;
            }
            "world" => sheet.biome = Some(entry.parse()?),
            "goal" if entry.bare().starts_with(char::is_alphabetic) => {
                sheet.goal = Some(entry.parse()?);
            }
            "goal" => sheet.goal = Some(Objective::Foods(entry.number(Objective::AMOUNTS)?)),
            "stars" => sheet.stars = Some(stars(entry)?),
            key => {
                let text = Phrase::quoted(printable(key, 20));
                let keys = Phrase::all_of(KEYS.map(Phrase::verbatim));
                let cause = phrase!("error-level-unknown-key", text = text, keys = keys);
                return Err(LevelError::new(entry.line, 1, cause));
            }
        }
    }
    Ok(())
}

/// Gives each guarded food of the picture its sides.
pub(super) fn apply_guards(entries: &[Entry], sheet: &mut Sheet) -> Result<(), LevelError> {
    let unguarded = Tile::Piece(Piece::Guarded(Directions::default()));
    let cells: Vec<Cell> = sheet.cells_with(unguarded).collect();
    let Some(entry) = entries.iter().find(|entry| entry.key == "guards") else {
        let cause = phrase!("error-level-no-guards");
        return cells.first().map_or(Ok(()), |&cell| Err(sheet.error_at(cell, cause)));
    };
    let sides = |words: &str| {
        let words = words.split_whitespace().map(|word| find_named(Direction::ALL, word));
        let sides = words.collect::<Option<Directions>>();
        sides
            .filter(|sides| (1..=3).contains(&sides.iter().count()))
            .ok_or_else(|| entry.error(phrase!("error-level-guards")))
    };
    let lists =
        entry.bare().trim_end_matches(',').split(',').map(sides).collect::<Result<Vec<_>, _>>()?;
    if cells.is_empty() || (lists.len() > 1 && lists.len() != cells.len()) {
        let cause = phrase!("error-level-guards-count", given = lists.len(), drawn = cells.len());
        return Err(entry.error(cause));
    }
    let tiles = lists.into_iter().cycle().map(|sides| Tile::Piece(Piece::Guarded(sides)));
    sheet.tiles.extend(cells.into_iter().zip(tiles));
    Ok(())
}

fn stars(entry: &Entry) -> Result<[u64; 2], LevelError> {
    let words = entry.bare().split([' ', ',']).filter(|word| !word.is_empty());
    match words.map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(three), Ok(two)] if three <= two => Ok([three, two]),
        _ => Err(entry.error(phrase!("error-level-stars"))),
    }
}

/// The earliest that can hold it, so that earlier releases read all they can.
fn least_version(sheet: &Sheet) -> u32 {
    let has = |piece| sheet.has(Tile::Piece(piece));
    let is_plain = matches!(sheet.goal, None | Some(Objective::Foods(_)))
        && sheet.biome.is_none()
        && has(Piece::Crate) == has(Piece::Mark);
    let of_tiles = sheet.tiles.values().map(|tile| tile.version()).max().unwrap_or(1);
    if is_plain { of_tiles } else { LATEST_VERSION }
}

/// Only what differs from the mode is written.
pub(super) fn write(sheet: &Sheet) -> String {
    let (rules, base): (_, Rules) = (&sheet.rules, sheet.mode.rules());
    let unless = |value: &dyn Display, usual: &dyn Display| {
        Some(value.to_string()).filter(|it| *it != usual.to_string())
    };
    let guards = sheet.tiles.values().filter_map(|tile| match tile {
        Tile::Piece(Piece::Guarded(sides)) => {
            Some(Vec::from_iter(sides.iter().map(|side| side.to_string())).join(" "))
        }
        _ => None,
    });
    let lines = [
        ("version", Some(least_version(sheet).to_string())),
        ("name", unless(&sheet.name, &"")),
        ("author", unless(&sheet.author, &"")),
        ("hint", unless(&sheet.hint, &"")),
        ("world", sheet.biome.map(|biome| biome.to_string())),
        ("mode", unless(&sheet.mode, &Mode::default())),
        ("edges", unless(&rules.edges, &base.edges)),
        ("speed", unless(&rules.speed, &base.speed)),
        ("length", unless(&rules.length, &base.length)),
        ("scoring", unless(&rules.scoring, &base.scoring)),
        ("twists", unless(&rules.twists, &base.twists)),
        ("goal", sheet.goal.map(|goal| goal.to_string())),
        ("stars", sheet.stars.map(|[three, two]| format!("{three} {two}"))),
        ("guards", unless(&Vec::from_iter(guards).join(", "), &"")),
    ];
    lines.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", value?))).collect()
}
