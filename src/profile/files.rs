//! Reading and writing that never leaves half a file, and never destroys one.

use std::{
    fs::{self, File},
    io::{ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use super::file_error::{FileError, Operation};

/// A file's bytes, or `None` if there is no such file.
pub(super) fn read(path: &Path, most_bytes: u64) -> Result<Option<Vec<u8>>, FileError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 <= most_bytes => Ok(Some(bytes)),
        Ok(_) => Err(FileError::too_large(path, most_bytes)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(FileError::of(Operation::Read, path)(error)),
    }
}

/// Replaces a file in one move, once the new bytes are safely on the disk.
pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    // A link, as into a folder of dotfiles, stays a link.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let attempt = || {
        fs::create_dir_all(target.parent().unwrap_or(Path::new(".")))?;
        let mut file = AtomicWriteFile::open(&target)?;
        file.write_all(bytes)?;
        file.commit()
    };
    attempt().map_err(FileError::of(Operation::Save, path))
}

/// Waits until no other copy of the game is changing this file. The lock lasts as long as the
/// value, and is on a file beside it, since a write replaces the file itself.
pub(super) fn lock(path: &Path) -> Result<File, FileError> {
    let file = open_lock(&path.with_extension("lock"))?;
    // Some network drives have no locks, and saving without one beats not saving.
    file.lock().ok();
    Ok(file)
}

/// A file that is only there to be locked.
pub(super) fn open_lock(path: &Path) -> Result<File, FileError> {
    let attempt = || {
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        File::options().create(true).append(true).read(true).open(path)
    };
    attempt().map_err(FileError::of(Operation::SaveIn, path.parent().unwrap_or(path)))
}

/// Gives a damaged file a name that nothing has and nothing will write to.
pub(super) fn set_aside(path: &Path) -> Result<PathBuf, FileError> {
    let kept = name_aside(path);
    fs::rename(path, &kept).map_err(FileError::of(Operation::MoveAside, path))?;
    Ok(kept)
}

/// As [`set_aside`], but the file also stays until something has been written to replace it.
pub(super) fn copy_aside(path: &Path) -> Result<PathBuf, FileError> {
    let bytes = fs::read(path).map_err(FileError::of(Operation::Read, path))?;
    // A save that is tried again must not make a copy each time.
    let mut earlier = names_aside(path).take_while(|name| name.exists());
    if let Some(kept) = earlier.find(|name| fs::read(name).is_ok_and(|kept| kept == bytes)) {
        return Ok(kept);
    }
    let kept = name_aside(path);
    write(&kept, &bytes)?;
    Ok(kept)
}

fn name_aside(path: &Path) -> PathBuf {
    names_aside(path).find(|name| !name.exists()).expect("the numbers do not end")
}

fn names_aside(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1..).map(|number| path.with_added_extension(format!("damaged-{number}")))
}
