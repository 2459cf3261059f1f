//! Telling a replay from a level.

use std::path::Path;

use crate::{
    code::{Code, CodeKind},
    levels::{self, LevelFile},
    replay::Replay,
    text,
};

/// What a file that a player brings holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// For [`Replay::load`].
    Replay,
    /// For [`LevelFile::load`].
    Level,
}

impl FileKind {
    /// By its contents, since mail and browsers change names. `None` if it is neither, or if it is
    /// a pipe, which can be read only once.
    pub fn in_file(path: &Path) -> Option<Self> {
        let start = levels::read(Some(path).filter(|path| path.is_file())?).ok()?;
        if Replay::is_in(&start) {
            return Some(Self::Replay);
        } else if LevelFile::load(path).is_ok() {
            return Some(Self::Level);
        }
        let code = Code::find_in(&text::decode(&start)).ok()?;
        (code.kind == CodeKind::Game).then_some(Self::Replay)
    }

    /// By its contents, or failing that by its name, so that the right reader says what is wrong.
    pub fn of(path: &Path) -> Self {
        let is_named_replay = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("replay"));
        Self::in_file(path).unwrap_or(if is_named_replay { Self::Replay } else { Self::Level })
    }
}
