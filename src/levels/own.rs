//! Our own levels: `key: value` lines, then a picture.

use std::fmt;

use super::{
    LevelError, Sheet, Tile,
    header::{self, Entry},
    line::{Capitals, Line},
    tile::LATEST_VERSION,
    typed,
};
use crate::locale::{Phrase, phrase};

impl Sheet {
    /// A file with a version is read just as it stands. One without was typed, and may have slips.
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        let mut lines = Line::all(text);
        lines.iter().try_for_each(refuse_control_characters)?;
        let mut unread = Self::default();
        typed::unquote(&mut lines, &mut unread.source.warnings);
        let version = lines.iter().filter_map(|&it| Entry::of(it)).find(Entry::is_version);
        let version = version.as_ref().map(Entry::version).transpose()?;

        // A line of capitals may be portals or a title. It is a title only if the level needs that.
        let read = |capitals| unread.clone().read(&lines, capitals, version);
        let is_playable =
            |sheet: &Result<Self, _>| sheet.as_ref().is_ok_and(|it| it.to_level().is_ok());
        let sheet = read(Capitals::Portals);
        if version.is_some() || is_playable(&sheet) {
            return sheet;
        }
        Some(read(Capitals::Words)).filter(is_playable).unwrap_or(sheet)
    }

    fn read(
        mut self,
        lines: &[Line],
        capitals: Capitals,
        version: Option<u32>,
    ) -> Result<Self, LevelError> {
        let is_drawn = |line: &Line| {
            // The latest version has so many letters that a row can look like a word.
            let is_tile = |letter| letter != ' ' && Tile::of(letter, LATEST_VERSION).is_ok();
            let row = line.text.trim_end();
            if version == Some(LATEST_VERSION) && !row.is_empty() && row.chars().all(is_tile) {
                return true;
            }
            let is_words = line.comment().or(line.hashed_comment(capitals)).is_some()
                || line.is_prose(capitals);
            !(line.is_blank() || line.is_divider() || is_words || Entry::of(*line).is_some())
        };
        let first = lines.iter().position(is_drawn).unwrap_or(lines.len());
        let last = lines.iter().rposition(is_drawn).unwrap_or(first);

        let (mut entries, mut rows, mut skipped) = (Vec::new(), Vec::new(), None);
        for (place, &line) in lines.iter().enumerate() {
            let is_in_picture = (first..=last).contains(&place);
            let comment =
                line.comment().or(line.hashed_comment(capitals).filter(|_| !is_in_picture));
            match (comment, Entry::of(line)) {
                (Some(comment), _) => self.comments.push(comment.trim_end().to_owned()),
                (_, Some(entry)) if place < first => {
                    self.comments.extend(entry.remark());
                    entries.push(entry);
                }
                (_, Some(_)) => {
                    let cause = phrase!("error-level-late-header");
                    return Err(LevelError::new(line.number, 1, cause));
                }
                _ if is_in_picture => {
                    let (text, remark) = line.text.split_once(';').unzip();
                    self.comments.extend(remark.map(|it| it.trim_end().to_owned()));
                    rows.push(Line { text: text.unwrap_or(line.text), ..line });
                }
                _ if line.is_blank() || line.text.contains("```") => {}
                _ => {
                    skipped.get_or_insert(line.number);
                    self.comments.push(format!(" {}", line.text.trim()));
                }
            }
        }
        let cause = phrase!("warning-level-text-skipped");
        self.source.warnings.extend(skipped.map(|line| LevelError::new(line, 1, cause)));
        header::apply(&mut entries, &mut self)?;
        if version.is_none() {
            self.source.columns = typed::tidy(&mut rows, &mut self.source.warnings);
        }
        self.read_picture(&rows, lines.len(), |_, letter| Tile::of(letter, version.unwrap_or(1)))?;
        header::apply_guards(&entries, &mut self)?;
        Ok(self)
    }
}

/// The text of its file.
impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.comments.iter().try_for_each(|comment| writeln!(f, ";{comment}"))?;
        write!(f, "{}\n{}", header::write(self), self.picture())
    }
}

fn refuse_control_characters(line: &Line) -> Result<(), LevelError> {
    let mut letters = line.text.chars().zip(1..);
    letters.find(|&(it, _)| it.is_control() && it != '\t').map_or(Ok(()), |(letter, column)| {
        let cause = phrase!("error-level-control", character = Phrase::quoted(letter));
        Err(LevelError::new(line.number, column, cause))
    })
}
