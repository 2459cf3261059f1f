//! The `key: value` lines at the top of one of our own level files.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use super::{LevelError, MOST_NAME_LETTERS, Sheet, Tile, line::Line, tile::PIECES_SINCE};
use crate::{
    rules::{Cell, Direction, Directions, Mode, Piece, Rules, Twists},
    text::{counted, find_named, listed, printable},
};

const VERSION: u32 = 2;
const KEYS: [&str; 13] = [
    "version", "name", "author", "hint", "mode", "edges", "speed", "length", "scoring", "twists",
    "goal", "stars", "guards",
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

    pub fn is_version(&self) -> bool {
        self.key == "version"
    }

    /// For the version's entry, which decides what all else in the file means.
    pub fn version(&self) -> Result<u32, LevelError> {
        if let version @ ..=VERSION = self.number(1..=u32::MAX)? {
            return Ok(version);
        }
        let mut error = self.error("the level is from a newer Copperhead, so update the game");
        error.is_newer = true;
        Err(error)
    }

    /// Free text keeps its semicolons. After anything else, one starts a comment.
    fn bare(&self) -> &str {
        self.value.split(';').next().unwrap_or_default().trim().trim_matches('"')
    }

    fn error(&self, cause: impl Display) -> LevelError {
        LevelError::new(self.line, self.value_column, cause)
    }

    fn parse<T: FromStr<Err: Display>>(&self) -> Result<T, LevelError> {
        self.bare().parse().map_err(|cause| self.error(cause))
    }

    fn number(&self, range: RangeInclusive<u32>) -> Result<u32, LevelError> {
        let number = self.bare().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.error(format!(
                "{} must be a number from {} to {}",
                self.key,
                range.start(),
                range.end()
            ))
        })
    }
}

pub(super) fn apply(entries: &mut [Entry], sheet: &mut Sheet) -> Result<(), LevelError> {
    // The mode decides what the rest changes.
    entries.sort_by_key(|entry| entry.key != "mode");
    for (number, entry) in entries.iter().enumerate() {
        if entries[..number].iter().any(|earlier| earlier.key == entry.key) {
            return Err(LevelError::new(entry.line, 1, format!("{} is given twice", entry.key)));
        }
        let rules = &mut sheet.rules;
        match entry.key.as_str() {
            "version" | "guards" => {}
            "name" => sheet.name = printable(entry.value, MOST_NAME_LETTERS).trim_end().into(),
            "author" => sheet.author = printable(entry.value, MOST_NAME_LETTERS).trim_end().into(),
            "hint" => sheet.hint = printable(entry.value, 100).trim_end().into(),
            "mode" => {
                sheet.mode = entry.parse()?;
                *rules = sheet.mode.rules();
            }
            "edges" => rules.edges = entry.parse()?,
            "speed" => rules.speed = entry.parse()?,
            "length" => rules.length = entry.number(1..=100)?,
            "scoring" => rules.scoring = entry.parse()?,
            "twists" => {
                rules.twists = entry.parse::<Twists>()?;
                rules.twists.check().map_err(|cause| entry.error(cause))?;
            }
            "goal" => sheet.goal = Some(entry.number(1..=10_000)?),
            "stars" => sheet.stars = Some(stars(entry)?),
            key => {
                let cause = format!(
                    "{:?} is not a header key. They are {}",
                    printable(key, 20),
                    listed(&KEYS)
                );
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
        let cause = "guarded food (%) needs its sides in the header, as in \"guards: up left\"";
        return cells.first().map_or(Ok(()), |&cell| Err(sheet.error_at(cell, cause)));
    };
    let sides = |words: &str| {
        let words = words.split_whitespace().map(|word| find_named(Direction::ALL, word));
        let sides = words.collect::<Option<Directions>>();
        sides.filter(|sides| (1..=3).contains(&sides.iter().count())).ok_or_else(|| {
            entry.error("guards takes one to three of up, down, left and right, with a comma between one food's and the next's")
        })
    };
    let lists =
        entry.bare().trim_end_matches(',').split(',').map(sides).collect::<Result<Vec<_>, _>>()?;
    if cells.is_empty() || (lists.len() > 1 && lists.len() != cells.len()) {
        let (given, drawn) = (counted(lists.len(), "food"), cells.len());
        let cause = format!("guards gives the sides of {given}, but the picture has {drawn} (%)");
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
        _ => Err(entry
            .error("stars takes the most steps for three stars and then for two, as in 90 130")),
    }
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
    // The earliest that can hold it, so that earlier releases read all they can.
    let has_pieces = sheet.tiles.values().any(|tile| matches!(tile, Tile::Piece(_)));
    let lines = [
        ("version", Some(if has_pieces { PIECES_SINCE } else { 1 }.to_string())),
        ("name", unless(&sheet.name, &"")),
        ("author", unless(&sheet.author, &"")),
        ("hint", unless(&sheet.hint, &"")),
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
