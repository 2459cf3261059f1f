//! `scores.jsonl`: a header, the totals, then a line for each game, so that damage to one line
//! costs one game.

use std::fs;

use serde::{Deserialize, Serialize};

use super::{Change, GameRecord, ScoreBook, book::Totals};
use crate::{
    levels,
    profile::{
        Folders, Notices, Unfinished,
        files::{self, FileError},
    },
    text::{self, MOST_NAME_LETTERS},
};

const VERSION: u32 = 1;
const MOST_BYTES: u64 = 64 << 20;

#[derive(Serialize, Deserialize)]
struct Header {
    copperhead_scores: u32,
    /// So that a file cut between two lines is noticed.
    #[serde(default)]
    games: usize,
}

enum Contents {
    Whole(ScoreBook),
    Rescued(ScoreBook),
    Newer,
}

impl ScoreBook {
    /// Reads a player's scores, and changes nothing on disk. Of a damaged file it gives what can
    /// be read, after calling `warn`.
    pub fn load(folders: &Folders, warn: impl FnOnce(String)) -> Result<Self, FileError> {
        match read(folders)? {
            Contents::Whole(book) => Ok(book),
            Contents::Rescued(book) => {
                warn(format!(
                    "{} is damaged, so some scores may be missing",
                    folders.scores().display()
                ));
                Ok(book)
            }
            Contents::Newer => Err(FileError::newer(&folders.scores())),
        }
    }
}

/// Makes these changes to the file, and gives the book as it then is. `None` if the file is a
/// newer version's, and must be left alone.
pub(super) fn update(
    folders: &Folders,
    changes: &[Change],
    notices: &Notices,
) -> Result<Option<ScoreBook>, FileError> {
    let path = folders.scores();
    // The file is only ever replaced whole, so reading needs no lock, nor a folder to write in.
    if changes.is_empty()
        && let Contents::Whole(book) = read(folders)?
    {
        return Ok(Some(book));
    }

    let _lock = files::lock(&path.with_extension("lock"))?;
    let mut book = match read(folders)? {
        Contents::Whole(book) => book,
        Contents::Rescued(book) => {
            let (kept, games) = (files::copy_aside(&path)?, book.games.len());
            let kept = kept.display();
            notices.tell(format!("The scores were damaged. {games} games were rescued, and the file is kept as {kept}."));
            book
        }
        Contents::Newer => {
            notices.tell(format!(
                "{}. It is left as it is, and new scores are not saved.",
                FileError::newer(&path)
            ));
            return Ok(None);
        }
    };

    let mut known = book.games.clone();
    let mut replay_failure = None;
    for change in changes {
        // A score never names a replay that is still to be written, but is worth having without.
        if let Change::Add(game, replay) = change
            && !book.has(game)
        {
            replay_failure =
                files::write(&game.replay(folders), &replay.to_bytes()).err().or(replay_failure);
            known.push(GameRecord::clone(game));
        }
        book.apply(change);
    }
    files::write(&path, to_text(&book).as_bytes())?;

    for change in changes {
        if let Change::Add(game, _) = change {
            Unfinished::remove(&game.id, folders);
        }
    }
    for dropped in known.iter().filter(|old| book.games.iter().all(|game| game.id != old.id)) {
        fs::remove_file(dropped.replay(folders)).ok();
    }
    if let Some(error) = replay_failure {
        notices.tell(format!("{error}. The score is saved."));
    }
    Ok(Some(book))
}

fn read(folders: &Folders) -> Result<Contents, FileError> {
    let Some(bytes) = files::read(&folders.scores(), MOST_BYTES)? else {
        return Ok(Contents::Whole(ScoreBook::default()));
    };
    let (mut header, mut totals, mut games, mut bad_lines) = (None, None, Vec::new(), 0);
    for line in text::decode(&bytes).lines().filter(|line| !line.trim().is_empty()) {
        if let Some(game) = serde_json::from_str(line).ok().and_then(made_safe) {
            games.push(game);
        } else if let Ok(found) = serde_json::from_str::<Header>(line) {
            header = Some(found);
        } else if let Ok(found) = serde_json::from_str::<Totals>(line) {
            totals = Some(found);
        } else {
            bad_lines += 1;
        }
    }

    let is_whole = header.as_ref().is_some_and(|header| header.games == games.len());
    Ok(match (header, totals) {
        (Some(header), _) if header.copperhead_scores > VERSION => Contents::Newer,
        (_, Some(totals)) if is_whole && bad_lines == 0 => {
            Contents::Whole(ScoreBook { totals, games })
        }
        (_, Some(totals)) => Contents::Rescued(ScoreBook { totals, games }),
        (_, None) => {
            let mut totals = Totals::default();
            games.iter().for_each(|game| totals.count(game));
            Contents::Rescued(ScoreBook { totals, games })
        }
    })
}

/// An id is part of a path that may be deleted, so it must not lead out of the folder.
fn made_safe(mut game: GameRecord) -> Option<GameRecord> {
    game.name = text::printable(&game.name, MOST_NAME_LETTERS);
    if let Some(level) = &mut game.table.level {
        level.name = text::printable(&level.name, levels::MOST_NAME_LETTERS);
    }
    (!game.id.contains(['/', '\\', ':'])).then_some(game)
}

fn to_text(book: &ScoreBook) -> String {
    fn line(value: &impl Serialize) -> String {
        serde_json::to_string(value).expect("scores are plain data") + "\n"
    }
    let header = Header { copperhead_scores: VERSION, games: book.games.len() };
    [line(&header), line(&book.totals)].into_iter().chain(book.games.iter().map(line)).collect()
}
