//! Files that are named after something that a player wrote.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{FileError, Folders, files};

/// Windows keeps these names, with any digit after, for devices.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// Saves something to be sent, and never over another file. The same thing is saved only once.
pub(crate) fn export(
    folders: &Folders,
    name: &str,
    extension: &str,
    bytes: &[u8],
) -> Result<PathBuf, FileError> {
    let folder = folders.shared();
    let is_same = |path: &PathBuf| fs::read(path).is_ok_and(|kept| kept == bytes);
    if let Some(kept) = paths(&folder, name, extension).take_while(|it| it.exists()).find(is_same) {
        return Ok(kept);
    }
    let path = free_path(&folder, name, extension);
    files::write(&path, bytes).map(|()| path)
}

pub(super) fn free_path(folder: &Path, name: &str, extension: &str) -> PathBuf {
    let is_free = |path: &PathBuf| path.symlink_metadata().is_err();
    paths(folder, name, extension).find(is_free).expect("the numbers do not end")
}

/// Letters and digits only, so that no name leads out of the folder.
fn paths(folder: &Path, name: &str, extension: &str) -> impl Iterator<Item = PathBuf> {
    let name = name.to_lowercase();
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let stem = match Vec::from_iter(words).join("-") {
        stem if stem.is_empty() => extension.to_owned(),
        stem if DEVICES.contains(&stem.trim_end_matches(char::is_numeric)) => {
            format!("{extension}-{stem}")
        }
        stem => stem,
    };
    (1..).map(move |number| match number {
        1 => folder.join(format!("{stem}.{extension}")),
        _ => folder.join(format!("{stem}-{number}.{extension}")),
    })
}
