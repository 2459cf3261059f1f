//! A slip in `settings.toml` costs its own line at most. What is plainly meant is put into TOML,
//! and any other line becomes a comment, so that it is still there after a save.

use bevy::platform::collections::HashMap;
use toml_edit::{DocumentMut, Value};

use crate::{
    locale::{Phrase, phrase},
    text::{plain_error, printable},
};

/// A file with more is not a settings file with slips.
const MOST_SKIPPED: usize = 20;
const MOST_LINES_OF_A_VALUE: usize = 30;
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// A line that is left out.
pub(super) struct Skipped {
    /// Counting from 1.
    pub line: usize,
    pub cause: Phrase,
}

/// How a key is compared: `Speed-Up` is `speed_up`.
pub(super) fn plain(key: &str) -> String {
    key.to_lowercase().replace(['-', ' '], "_")
}

/// The document, and what had to be left out of it. `Err` is the first of too many such lines.
pub(super) fn parse(text: &str) -> Result<(DocumentMut, Vec<Skipped>), Skipped> {
    if let Ok(document) = text.parse() {
        return Ok((document, Vec::new()));
    }
    let mut repair = Repair::default();
    let (lines, mut next): (Vec<&str>, _) = (text.lines().collect(), 0);
    while next < lines.len() && repair.skipped.len() <= MOST_SKIPPED {
        next += repair.read(&lines[next..], next + 1);
    }
    // The lines of a table that was opened again join its first ones.
    repair.statements.sort_by_key(|statement| statement.table);
    repair.finish()
}

/// One or more lines of the file that are TOML by themselves.
struct Statement {
    line: usize,
    text: String,
    /// The line that first opened its table, or 0 for the top of the file.
    table: usize,
}

#[derive(Default)]
struct Repair {
    statements: Vec<Statement>,
    skipped: Vec<Skipped>,
    table: usize,
    tables: HashMap<String, usize>,
    /// The statement that sets each key of each table.
    keys: HashMap<(usize, String), usize>,
}

impl Repair {
    /// Reads the statement that begins on this line, and gives the number of lines that it takes.
    fn read(&mut self, lines: &[&str], line: usize) -> usize {
        let found = first_statement(lines);
        let (text, place) = (found.as_deref().unwrap_or(lines[0]), self.statements.len());
        let name = plain(text.split(['=', '#']).next().unwrap_or_default().trim());
        let is_header = found.is_some() && name.starts_with('[');
        if is_header {
            // Each `[[name]]` opens a table of its own.
            let is_in_list = name.starts_with("[[");
            self.table =
                if is_in_list { line } else { *self.tables.entry(name.clone()).or_insert(line) };
            if self.table != line {
                return 1;
            }
        }

        self.statements.push(Statement { line, text: format!("{text}\n"), table: self.table });
        if found.is_none() {
            self.skip(place, phrase!("notice-settings-not-key-value"));
        } else if !is_header
            && !name.is_empty()
            && let Some(earlier) = self.keys.insert((self.table, name), place)
        {
            self.skip(earlier, phrase!("notice-settings-set-again", line = Phrase::verbatim(line)));
        }
        text.split('\n').count()
    }

    fn skip(&mut self, place: usize, cause: Phrase) {
        let Statement { line, text, .. } = &mut self.statements[place];
        *text = text.lines().map(|line| format!("# {}\n", printable(line, usize::MAX))).collect();
        self.skipped.push(Skipped { line: *line, cause });
    }

    /// What can still be wrong are lines that clash, such as `window = 3` and `[window]`.
    fn finish(mut self) -> Result<(DocumentMut, Vec<Skipped>), Skipped> {
        while self.skipped.len() <= MOST_SKIPPED {
            let whole: String = self.statements.iter().map(|it| it.text.as_str()).collect();
            let error = match whole.parse() {
                Ok(document) => {
                    self.skipped.sort_by_key(|it| it.line);
                    return Ok((document, self.skipped));
                }
                Err(error) => error,
            };
            let (at, mut end) = (error.span().map_or(0, |span| span.start), 0);
            let place = self.statements.iter().position(|statement| {
                end += statement.text.len();
                at < end
            });
            let cause = Phrase::verbatim(plain_error(error.message()));
            self.skip(place.unwrap_or(self.statements.len() - 1), cause);
        }
        Err(self.skipped.swap_remove(0))
    }
}

/// The first line or lines as TOML: as they stand, or else mended.
fn first_statement(lines: &[&str]) -> Option<String> {
    let value = lines[0].split_once('=').map_or("", |(_, value)| value.trim());
    let may_go_on = ["[", "{", r#"""""#, "'''"].iter().any(|it| value.starts_with(it));
    let most = if may_go_on { MOST_LINES_OF_A_VALUE.min(lines.len()) } else { 1 };
    let mut readings = (1..=most).map(|count| lines[..count].join("\n")).chain(mended(lines[0]));
    readings.find(|text| text.parse::<DocumentMut>().is_ok())
}

/// `theme = meadow`, `volume: 40`, `; a comment` and `[window` are not TOML, but are plain.
fn mended(line: &str) -> Option<String> {
    let line = line.trim();
    if let Some(comment) = line.strip_prefix(';').or(line.strip_prefix("//")) {
        return Some(format!("#{comment}"));
    }
    if let Some(table) = line.strip_prefix('[') {
        return Some(format!("[{}]", table.split(']').next()?));
    }
    let (key, rest) = line.split_once(['=', ':'])?;
    // A name may have two words, such as `interface scale`, but not those of a sentence.
    let key = key.trim().replacen(' ', "_", 1);
    let (value, comment) = split_comment(rest.trim_start_matches(['=', ' ', '\t']));
    let value = Value::from(value.trim().trim_end_matches([';', ',']).trim_matches(QUOTES));
    Some(match comment.trim_start_matches([' ', '#', ';', '/']) {
        "" => format!("{key} = {value}"),
        comment => format!("{key} = {value} # {comment}"),
    })
}

/// No comment begins between quotation marks.
fn split_comment(text: &str) -> (&str, &str) {
    let quoted = text.match_indices(QUOTES).nth(1).filter(|_| text.starts_with(QUOTES));
    let from = quoted.map_or(0, |(at, _)| at);
    let start = ["#", " ;", " //"].iter().filter_map(|mark| text[from..].find(mark)).min();
    text.split_at(start.map_or(text.len(), |start| from + start))
}
