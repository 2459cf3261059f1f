//! The player's own levels.

mod deleted;
#[cfg(test)]
mod tests;

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{FileError, Folders, export::free_path, files};
use crate::{
    levels::{self, Format, LevelError, LevelFile, MOST_LEVEL_NAME_LETTERS, Sheet, draft::Import},
    locale::Phrase,
    text,
};

const EXTENSIONS: [&str; 4] = ["level", "txt", "nsnake", "gnl"];

/// A level file as it was when it was opened or last saved.
#[derive(Clone)]
pub(crate) struct SavedLevel {
    pub path: PathBuf,
    pub sheet: Sheet,
    /// The file is another game's or holds a code, and is never written over.
    pub is_imported: bool,
    /// What the file has that the sheet could not hold.
    pub lost: Vec<Phrase>,
}

impl PartialEq for SavedLevel {
    fn eq(&self, other: &Self) -> bool {
        (&self.path, self.is_imported) == (&other.path, other.is_imported)
            && self.sheet.to_string() == other.sheet.to_string()
    }
}

impl SavedLevel {
    /// In the order of their names.
    pub fn list(folders: &Folders) -> Vec<PathBuf> {
        let mut paths = levels_in(&folders.levels());
        paths.sort_by_key(|path| path.to_string_lossy().to_lowercase());
        paths
    }

    pub fn open(path: &Path) -> Result<Self, LevelError> {
        // So that it is found to be in the levels folder, or to be the list's file.
        let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let open = |bytes: Vec<u8>| {
            let (format, text) = (Format::in_file(path, &bytes), text::decode(&bytes));
            let read = LevelFile::parse(&bytes, format);
            let Import { mut sheet, lost } = match (LevelFile::from_code_in(&bytes, &read), format)
            {
                (Some(coded), _) => Import::of_level(&coded?)?,
                (None, Format::Own) => return Ok(Self::own(whole, Sheet::parse(&text)?)),
                (None, Format::Nsnake) => Import::of_nsnake(&text)?,
                (None, Format::Nibbles) => Import::of_level(&read?)?,
            };
            if sheet.name.is_empty() {
                sheet.name = name_of_file(path);
            }
            Ok(Self { path: whole, sheet, is_imported: true, lost })
        };
        levels::read(path).and_then(open).map_err(|error| error.in_file(path))
    }

    fn own(path: PathBuf, sheet: Sheet) -> Self {
        Self { path, sheet, is_imported: false, lost: Vec::new() }
    }

    /// A level with no name goes by its file's.
    pub fn name(&self) -> String {
        if self.sheet.name.is_empty() { name_of_file(&self.path) } else { self.sheet.name.clone() }
    }

    /// The [`name`](Self::name) of whatever is there, even if it is no level.
    pub fn name_at(path: &Path) -> String {
        Self::open(path).map_or_else(|_| name_of_file(path), |level| level.name())
    }

    /// Saves over `source`, unless something else has changed that file. Then the level gets a new
    /// file, so none is ever lost. In the levels folder, a file's name follows its level's.
    pub fn save(
        sheet: &Sheet,
        source: Option<&Self>,
        folders: &Folders,
    ) -> Result<Self, FileError> {
        let source = source.filter(|source| {
            !source.is_imported && Self::open(&source.path).is_ok_and(|now| now == **source)
        });
        let folder = folders.levels();
        let keeps_path = |source: &&Self| {
            source.path.parent() != Some(&folder)
                || source.path.is_symlink()
                || source.name().to_lowercase() == sheet.name.to_lowercase()
                || sheet.name.is_empty()
        };
        let new = || free_path(&folder, &sheet.name, "level");
        let path = source.filter(keeps_path).map_or_else(new, |source| source.path.clone());
        files::write(&path, sheet.to_string().as_bytes())?;
        if let Some(renamed) = source.filter(|source| source.path != path) {
            // If it stays, the player has one level too many and has lost nothing.
            fs::remove_file(&renamed.path).ok();
        }
        Ok(Self::own(path, sheet.clone()))
    }

    /// Saves a copy under this name, with a number after it that no other level has.
    pub fn duplicate(sheet: &Sheet, name: &str, folders: &Folders) -> Result<Self, FileError> {
        let others = Self::list(folders).into_iter().map(|path| Self::name_at(&path));
        let taken = Vec::from_iter(others.chain([name.to_owned()]));
        let has_number = |(_, end): &(&str, &str)| end.parse::<u16>().is_ok();
        let stem = name.rsplit_once(' ').filter(has_number).map_or(name, |(stem, _)| stem);
        let numbered = |number: u32| {
            let end = format!(" {number}");
            let stem = text::printable(stem, MOST_LEVEL_NAME_LETTERS - end.len());
            format!("{}{end}", stem.trim_end())
        };
        let mut copy = sheet.clone();
        copy.name = (2..).map(numbered).find(|it| !taken.contains(it)).unwrap_or_default();
        Self::save(&copy, None, folders)
    }

    /// Adds a level to the folder, unless it is there already.
    pub fn keep(sheet: &Sheet, folders: &Folders) -> Result<Self, FileError> {
        let text = sheet.to_string();
        let mut kept = Self::list(folders).into_iter().filter_map(|path| Self::open(&path).ok());
        let is_same = |kept: &Self| kept.sheet.to_string() == text;
        kept.find(is_same).map_or_else(|| Self::save(sheet, None, folders), Ok)
    }
}

fn levels_in(folder: &Path) -> Vec<PathBuf> {
    let is_level = |path: &PathBuf| {
        let is_hidden = path.file_name().is_some_and(|it| it.to_string_lossy().starts_with('.'));
        !is_hidden && path.is_file() && level_extension(path).is_some()
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(is_level).collect()
}

/// Which of [`EXTENSIONS`] it has, in any letter case.
fn level_extension(path: &Path) -> Option<&'static str> {
    let extension = path.extension()?;
    EXTENSIONS.into_iter().find(|known| extension.eq_ignore_ascii_case(known))
}

fn name_of_file(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    text::printable(&stem, MOST_LEVEL_NAME_LETTERS).trim().to_owned()
}
