//! Level files: our own plain text, and those of nSnake and GNOME Nibbles.
//!
//! ```
//! use copperhead::levels::{Format, LevelFile};
//!
//! let level = LevelFile::parse(b"name: Pillar\n\n.....\n.>.#.\n.....", Format::Own)?;
//! assert_eq!((level.name(), level.walls().len()), ("Pillar", 1));
//! # Ok::<(), copperhead::levels::LevelError>(())
//! ```

mod draft;
mod error;
mod header;
mod line;
mod nibbles;
mod nsnake;
mod own;
mod sheet;
mod shipped;
mod typed;

use std::{fs::File, io::Read, path::Path};

pub use error::LevelError;
pub use shipped::{campaign, mazes};

pub(crate) use draft::{Draft, Symmetry, Tool};
pub(crate) use sheet::{Sheet, Tile};

use crate::{
    rules::{Cell, Level, Revision, Rules, Setup, Start},
    text,
};

const MOST_BYTES: usize = 1 << 20;
pub(crate) const MOST_NAME_LETTERS: usize = 40;

/// A kind of level file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// `.level`, and any name that is not one of the others.
    Own,
    /// `.nsnake`.
    Nsnake,
    /// `.gnl`.
    Nibbles,
}

impl Format {
    /// The format that a file's name stands for, in any letter case.
    pub fn of(path: &Path) -> Self {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("nsnake") => Self::Nsnake,
            Some("gnl") => Self::Nibbles,
            _ => Self::Own,
        }
    }

    /// The format that a file is in. Mail and browsers change names, so a name counts only if the
    /// contents fit it.
    pub(crate) fn in_file(path: &Path, bytes: &[u8]) -> Self {
        let (named, text) = (Self::of(path), text::decode(bytes));
        let fits = |format| LevelFile::parse(bytes, format).is_ok();
        match named {
            Self::Own if !nsnake::is_likely(&text) && !nibbles::is_likely(&text) => named,
            // Our reader would skip these lines as words.
            Self::Own if nsnake::is_likely(&text) && fits(Self::Nsnake) => Self::Nsnake,
            _ if fits(named) => named,
            _ if nsnake::is_likely(&text) => Self::Nsnake,
            _ if nibbles::is_likely(&text) => Self::Nibbles,
            _ if fits(Self::Own) => Self::Own,
            _ => named,
        }
    }
}

/// A level that can be played.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct LevelFile {
    /// The rules that it asks for, its size among them.
    pub rules: Rules,
    /// It may be empty.
    pub author: String,
    /// A line of advice, which may be empty.
    pub hint: String,
    /// The most steps that earn three stars, and two.
    pub stars: Option<[u64; 2]>,
    level: Level,
    origin: Origin,
}

/// Where a level came from, which is no part of what it is: any two are equal.
#[derive(Debug, Clone, Default)]
struct Origin {
    warnings: Vec<LevelError>,
    revision: Revision,
}

impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl LevelFile {
    /// Reads a file of 1 MB at most, in any of the formats. A level with no name takes the file's.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LevelError> {
        let path = path.as_ref();
        let mut file = read(path)
            .and_then(|bytes| Self::parse(&bytes, Format::in_file(path, &bytes)))
            .map_err(|it| it.in_file(path))?;
        let warnings = &mut file.origin.warnings;
        *warnings = warnings.drain(..).map(|it| it.in_file(path)).collect();
        if file.level.name.is_empty() {
            file.level.name = text::printable(
                &path.file_stem().unwrap_or_default().to_string_lossy(),
                MOST_NAME_LETTERS,
            );
        }
        Ok(file)
    }

    /// Reads the contents of a file, however an editor saved it.
    pub fn parse(bytes: &[u8], format: Format) -> Result<Self, LevelError> {
        if bytes.len() > MOST_BYTES {
            return Err(LevelError::new(1, 1, "the file is over the limit of 1 MB"));
        }
        let text = text::decode(bytes);
        match format {
            Format::Own => Sheet::parse(&text)?.to_level(),
            Format::Nsnake => nsnake::parse(&text)?.to_level(),
            Format::Nibbles => nibbles::parse(&text),
        }
    }

    /// What it is called.
    pub fn name(&self) -> &str {
        &self.level.name
    }

    /// What was skipped or may not have been meant, in a file that could still be read.
    pub fn warnings(&self) -> &[LevelError] {
        &self.origin.warnings
    }

    /// In reading order.
    pub fn walls(&self) -> &[Cell] {
        &self.level.walls
    }

    /// In reading order. There is always one.
    pub fn starts(&self) -> &[Start] {
        &self.level.starts
    }

    /// A game for one snake, which takes the first start.
    pub fn setup(&self, seed: u64) -> Setup {
        let mut level = self.level.clone();
        level.starts.truncate(1);
        Setup { rules: self.rules, level, seed, revision: self.origin.revision }
    }

    /// The board in our own format's letters. A portal of another format is shown by its mark.
    pub fn picture(&self) -> String {
        Sheet::showing(self.rules, &self.level).picture()
    }

    /// From 1 to 3, for reaching the goal in this many steps.
    pub fn stars_for(&self, steps: u64) -> usize {
        1 + self.stars.map_or(2, |marks| marks.iter().filter(|&&most| steps <= most).count())
    }
}

/// One byte over the limit at most, so that a vast file is refused at once.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, LevelError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(LevelError::of_file)?;
    Ok(bytes)
}
