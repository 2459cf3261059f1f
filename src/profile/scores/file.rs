//! Changing the score file and its replays, as other copies of the game do the same.

use std::{fs, sync::Arc};

use super::{Change, GameRecord, ScoreBook, format::ScoreFile};
use crate::{
    locale::phrase,
    profile::{FileError, Folders, Notices, files},
    replay::Replay,
};

const MOST_BYTES: u64 = 64 << 20;

impl ScoreBook {
    /// Reads a player's scores, and changes nothing on disk. Of a damaged file it gives what can
    /// be read, after calling `warn`.
    pub fn load(folders: &Folders, warn: impl FnOnce(String)) -> Result<Self, FileError> {
        let (file, path) = (read(folders)?, folders.scores());
        if file.is_newer() {
            return Err(FileError::newer(&path));
        }
        if file.is_damaged {
            warn(format!("{} is damaged, so some scores may be missing", path.display()));
        }
        Ok(file.book())
    }
}

/// A game whose replay is still to be written, or to be signed.
#[derive(Clone)]
pub(super) struct StaleReplay {
    id: String,
    /// With none, it is the one on the disk.
    replay: Option<Arc<Replay>>,
}

/// The scores are saved, though their replays may not be.
#[derive(Default)]
pub(super) struct Update {
    /// `None` if the file cannot be read, and has been left alone.
    pub book: Option<ScoreBook>,
    pub stale: Vec<StaleReplay>,
    pub failure: Option<FileError>,
}

/// Makes these changes to the file as it is now.
pub(super) fn update(
    folders: &Folders,
    changes: &[Change],
    mut stale: Vec<StaleReplay>,
    notices: &Notices,
) -> Result<Update, FileError> {
    let path = folders.scores();
    // The file is only ever replaced whole, so reading needs no lock, nor a folder to write in.
    if changes.is_empty() && stale.is_empty() {
        match read(folders) {
            Ok(file) if file.is_damaged || file.is_newer() => {}
            Ok(file) => return Ok(Update { book: Some(file.book()), ..Update::default() }),
            Err(error) => {
                notices.tell(phrase!("notice-file-error", error = error.phrase()));
                return Ok(Update::default());
            }
        }
    }

    let _lock = files::lock(&path)?;
    let file = read(folders)?;
    if file.is_newer() {
        notices.tell(phrase!("notice-scores-newer", error = FileError::newer(&path).phrase()));
        return Ok(Update::default());
    }
    let kept = file.is_damaged.then(|| files::copy_aside(&path)).transpose()?;

    let mut book = file.book();
    for change in changes {
        let replay = if let Change::Add(_, replay, _) = change { Some(replay) } else { None };
        let ids = book.apply(change).into_iter();
        stale.extend(ids.map(|id| StaleReplay { id, replay: replay.cloned() }));
    }
    // A score never names a replay that is still to be written, but is worth having without.
    let mut failure = None;
    stale.retain(|StaleReplay { id, replay }| {
        let written = book.game(id).map(|game| write_replay(game, replay.as_deref(), folders));
        let Some(Err(error)) = written else { return false };
        failure = Some(error);
        true
    });
    if file.is_damaged || !changes.is_empty() {
        files::write(&path, file.text_with(&book).as_bytes())?;
    }

    for change in changes {
        if let Change::Add(_, _, Some(claim)) = change {
            fs::remove_file(folders.unfinished_game(&claim.id)).ok();
        }
    }
    for dropped in file.games().filter(|old| book.game(&old.id).is_none()) {
        fs::remove_file(dropped.replay(folders)).ok();
    }
    if let Some(kept) = kept {
        let games = file.games().count();
        notices.tell(phrase!("notice-scores-rescued", games = games, kept = kept.as_path()));
    }
    Ok(Update { book: Some(book), stale, failure })
}

/// Under the name on its score. One that has gone, or cannot be read, is left alone.
fn write_replay(
    game: &GameRecord,
    new: Option<&Replay>,
    folders: &Folders,
) -> Result<(), FileError> {
    let path = game.replay(folders);
    let Some(mut replay) = new.cloned().or_else(|| Replay::load(&path).ok()) else {
        return Ok(());
    };
    replay.header.player.clone_from(&game.name);
    files::write(&path, &replay.to_bytes())
}

fn read(folders: &Folders) -> Result<ScoreFile, FileError> {
    let bytes = files::read(&folders.scores(), MOST_BYTES)?;
    Ok(bytes.as_deref().map(ScoreFile::parse).unwrap_or_default())
}
