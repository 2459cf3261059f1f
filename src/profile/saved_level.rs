//! The player's own levels.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{FileError, Folders, export::free_path, files};
use crate::{
    levels::{self, Format, LevelError, LevelFile, Sheet},
    locale::phrase,
    text,
};

const EXTENSIONS: [&str; 4] = ["level", "txt", "nsnake", "gnl"];

/// A level file as it was when it was opened or last saved.
#[derive(Clone)]
pub(crate) struct SavedLevel {
    pub path: PathBuf,
    pub sheet: Sheet,
    /// The file holds a code, perhaps within a message, and is never written over.
    is_code: bool,
}

impl PartialEq for SavedLevel {
    fn eq(&self, other: &Self) -> bool {
        (&self.path, self.is_code) == (&other.path, other.is_code)
            && self.sheet.to_string() == other.sheet.to_string()
    }
}

impl SavedLevel {
    /// In the order of their names.
    pub fn list(folders: &Folders) -> Vec<PathBuf> {
        let is_level = |path: &PathBuf| {
            let is_hidden =
                path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
            let extension = path.extension().unwrap_or_default();
            !is_hidden
                && path.is_file()
                && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        let entries = fs::read_dir(folders.levels()).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_level).collect();
        paths.sort_by_key(|path| path.to_string_lossy().to_lowercase());
        paths
    }

    pub fn open(path: &Path) -> Result<Self, LevelError> {
        let open = |bytes: Vec<u8>| {
            let format = Format::in_file(path, &bytes);
            let coded = LevelFile::from_code_in(&bytes, &LevelFile::parse(&bytes, format));
            let is_code = coded.is_some();
            let sheet = match (coded, format) {
                (Some(level), _) => level?.to_sheet(),
                (None, Format::Own) => Some(Sheet::parse(&text::decode(&bytes))?),
                (None, _) => None,
            };
            let sheet = sheet.ok_or(LevelError::of_file(phrase!("error-level-not-editable")))?;
            Ok(Self { path: path.to_owned(), sheet, is_code })
        };
        levels::read(path).and_then(open).map_err(|error| error.in_file(path))
    }

    /// Saves over `source` if the level was not renamed, and nothing else has changed that
    /// file. Otherwise the level gets a new file, so none is ever lost.
    pub fn save(
        sheet: &Sheet,
        source: Option<&Self>,
        folders: &Folders,
    ) -> Result<Self, FileError> {
        let is_as_left = |source: &&Self| {
            (source.sheet.name == sheet.name || source.sheet.name.is_empty())
                && !source.is_code
                && Self::open(&source.path).is_ok_and(|now| now == **source)
        };
        let new = || free_path(&folders.levels(), &sheet.name, "level");
        let path = source.filter(is_as_left).map_or_else(new, |it| it.path.clone());
        files::write(&path, sheet.to_string().as_bytes())?;
        Ok(Self { path, sheet: sheet.clone(), is_code: false })
    }

    /// Adds a level to the folder, unless it is there already.
    pub fn keep(sheet: &Sheet, folders: &Folders) -> Result<Self, FileError> {
        let text = sheet.to_string();
        let mut kept = Self::list(folders).into_iter().filter_map(|path| Self::open(&path).ok());
        let is_same = |kept: &Self| kept.sheet.to_string() == text;
        kept.find(is_same).map_or_else(|| Self::save(sheet, None, folders), Ok)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(name: &str) -> Sheet {
        Sheet::parse(&format!("name: {name}\n.>.")).unwrap()
    }

    #[test]
    fn no_name_leads_out_of_the_folder() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::at(home.path());
        for (name, file) in [
            ("../../x", "x"),
            ("C:\\a b", "c-a-b"),
            ("..", "level"),
            ("COM1", "level-com1"),
            ("Été", "été"),
        ] {
            let saved = SavedLevel::save(&named(name), None, &folders).unwrap();
            assert_eq!(saved.path, home.path().join(format!("levels/{file}.level")));
            assert_eq!(SavedLevel::open(&saved.path).unwrap().sheet.name, name);
        }
    }

    #[test]
    fn only_the_file_being_edited_is_replaced_and_only_if_it_is_as_it_was_left() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::at(home.path());
        let save = |source| SavedLevel::save(&named("Maze"), source, &folders).unwrap();
        let first = save(None);
        assert_eq!(save(Some(&first)).path, first.path);
        assert!(save(None).path.ends_with("maze-2.level"));
        fs::write(&first.path, "name: Maze\n.>..").unwrap();
        assert!(save(Some(&first)).path.ends_with("maze-3.level"));
    }
}
