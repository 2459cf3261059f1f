//! A level as the bytes of a code: the text of its file, and any warps that a file cannot hold.

use std::mem;

use super::{LevelError, LevelFile, Sheet, header::Entry, line::Line, nibbles::MOST_WARP_LETTERS};
use crate::{
    code::{Code, CodeError, CodeKind},
    locale::phrase,
    rules::{Level, Mode, Portal, Setup},
    text,
};

/// No level's text has a control character.
const BEFORE_WARPS: char = '\0';

impl LevelFile {
    /// The level in our own format. `None` if that cannot hold it, as with Nibbles' warps.
    pub(crate) fn to_sheet(&self) -> Option<Sheet> {
        // A name that came from a file's may have spaces at its ends, which a header drops.
        let [name, author, hint] =
            [&self.level.name, &self.author, &self.hint].map(|text| text.trim().to_owned());
        // A header has keys for all the other rules.
        let mode = Mode::ALL.iter().copied().find(|mode| {
            (mode.rules().speed_up, mode.rules().bonus) == (self.rules.speed_up, self.rules.bonus)
        })?;
        let drawn = Sheet::of_level(self.rules, &self.level);
        let sheet = Sheet { name: name.clone(), author, hint, mode, stars: self.stars, ..drawn };

        let read = Sheet::parse(&sheet.to_string()).ok()?;
        let level = read.to_level().ok()?;
        let is_same = level.level == Level { name, ..self.level.clone() }
            && (level.rules, level.stars) == (self.rules, self.stars)
            && (level.author, level.hint) == (sheet.author, sheet.hint);
        is_same.then_some(read)
    }

    pub(crate) fn to_code(&self) -> Result<Code, CodeError> {
        let with_warps = || {
            let mut plain = self.clone();
            let warps = serde_json::to_string(&mem::take(&mut plain.level.portals)).ok()?;
            Some(format!("{}{BEFORE_WARPS}{warps}", plain.to_sheet()?))
        };
        let text = self.to_sheet().map(|sheet| sheet.to_string()).or_else(with_warps);
        Ok(Code { kind: CodeKind::Level, bytes: text.ok_or(CodeError::UnwritableLevel)?.into() })
    }

    pub(crate) fn from_code(code: &Code) -> Result<Self, CodeError> {
        if code.kind != CodeKind::Level {
            return Err(CodeError::HoldsGame);
        }
        let text = str::from_utf8(&code.bytes).map_err(|_| CodeError::Malformed)?;
        let (text, warps) = text.split_once(BEFORE_WARPS).unwrap_or((text, "[]"));
        let warps: Vec<Portal> = serde_json::from_str(warps).map_err(|_| CodeError::Malformed)?;
        let refused = |cause| CodeError::refused(phrase!("code-bad-level", cause = cause));

        let mut file = match Sheet::parse(text).and_then(|sheet| sheet.to_level()) {
            Ok(file) => file,
            Err(error) if error.is_newer => return Err(CodeError::Unknown),
            Err(error) => return Err(refused(error.phrase())),
        };
        // They point at lines that the player cannot see.
        file.origin.warnings.clear();
        // Only Nibbles has warps, of four cells to a letter, and it has no pieces to be shut in.
        if warps.len() > 4 * MOST_WARP_LETTERS
            || !(warps.is_empty() || file.level.pieces.is_empty())
        {
            return Err(CodeError::Malformed);
        }
        file.level.portals.extend(warps);
        let checked = file.setup(0).check(1, Setup::LONGEST_SHOWN);
        checked.map_err(|error| refused(error.phrase()))?;
        Ok(file)
    }

    /// The level of a code in a file, if it holds one. `read` is that file, taken as a level.
    pub(crate) fn from_code_in(
        bytes: &[u8],
        read: &Result<Self, LevelError>,
    ) -> Option<Result<Self, LevelError>> {
        // A level may quote a code. And a message around one may have a line like "> ...", which
        // passes for a board, though never without a warning.
        if read.as_ref().is_ok_and(|file| file.warnings().is_empty()) {
            return None;
        }
        let text = text::decode(bytes);
        let is_version =
            |text| Entry::of(Line { text, number: 0 }).is_some_and(|it| it.is_version());
        let has_board = text.lines().any(|line| is_row_with_start(line) || is_version(line));
        let is_of_level = |line: &str| {
            let entry = Entry::of(Line { text: line, number: 0 });
            has_board
                && (line.trim_start().starts_with(';') || entry.is_some_and(|it| it.is_known()))
        };
        let others = text.split_inclusive('\n').filter(|line| !is_of_level(line));
        match Code::find_in(&String::from_iter(others)) {
            Err(CodeError::NotFound) => None,
            found => {
                let level = found.and_then(|code| Self::from_code(&code));
                Some(level.map_err(|it| LevelError::of_file(it.phrase())))
            }
        }
    }
}

fn is_row_with_start(line: &str) -> bool {
    line.contains(['.', '#'])
        && line.contains(['^', '>', 'v', '<'])
        && !line.contains(|it: char| it.is_lowercase() && it != 'v')
}
