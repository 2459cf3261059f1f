//! The `key: value` lines at the top of one of our own level files.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use super::{LevelError, MOST_NAME_LETTERS, Sheet, line::Line};
use crate::{
    rules::{Mode, Rules, Twists},
    text::{listed, printable},
};

const VERSION: u32 = 1;
const KEYS: [&str; 12] = [
    "version", "name", "author", "hint", "mode", "edges", "speed", "length", "scoring", "twists",
    "goal", "stars",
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
    pub fn refuse_if_newer(&self) -> Result<(), LevelError> {
        if self.number(1..=u32::MAX)? <= VERSION {
            return Ok(());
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

pub(super) fn apply(mut entries: Vec<Entry>, sheet: &mut Sheet) -> Result<(), LevelError> {
    // The mode decides what the rest changes.
    entries.sort_by_key(|entry| entry.key != "mode");
    for (number, entry) in entries.iter().enumerate() {
        if entries[..number].iter().any(|earlier| earlier.key == entry.key) {
            return Err(LevelError::new(entry.line, 1, format!("{} is given twice", entry.key)));
        }
        let rules = &mut sheet.rules;
        match entry.key.as_str() {
            "version" => {}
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
    let lines = [
        ("version", Some(VERSION.to_string())),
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
    ];
    lines.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", value?))).collect()
}
