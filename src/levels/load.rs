//! Reading a level, in whichever format it is.

use std::{fs::File, io::Read, path::Path};

use super::{LevelError, LevelFile, MOST_LEVEL_NAME_LETTERS, Sheet, nibbles, nsnake};
use crate::{locale::phrase, text};

const MOST_BYTES: usize = 1 << 20;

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

impl LevelFile {
    /// Reads a file of 1 MB at most, in any of the formats or with a code in it. A level with no
    /// name takes the file's.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LevelError> {
        let path = path.as_ref();
        let mut file = read(path)
            .and_then(|bytes| {
                let read = Self::parse(&bytes, Format::in_file(path, &bytes));
                Self::from_code_in(&bytes, &read).unwrap_or(read)
            })
            .map_err(|it| it.in_file(path))?;
        let warnings = &mut file.origin.warnings;
        *warnings = warnings.drain(..).map(|it| it.in_file(path)).collect();
        if file.level.name.is_empty() {
            file.level.name = text::printable(
                &path.file_stem().unwrap_or_default().to_string_lossy(),
                MOST_LEVEL_NAME_LETTERS,
            );
        }
        Ok(file)
    }

    /// Reads the contents of a file, however an editor saved it.
    pub fn parse(bytes: &[u8], format: Format) -> Result<Self, LevelError> {
        if bytes.len() > MOST_BYTES {
            return Err(LevelError::new(1, 1, phrase!("error-level-too-large")));
        }
        let text = text::decode(bytes);
        match format {
            Format::Own => Sheet::parse(&text)?.to_level(),
            Format::Nsnake => nsnake::parse(&text)?.to_level(),
            Format::Nibbles => nibbles::parse(&text),
        }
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
