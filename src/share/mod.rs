//! A game or a level as one word of text, to paste into a chat.

#[cfg(test)]
mod tests;

use crate::{
    code::{Code, CodeError, CodeKind},
    levels::LevelFile,
    replay::{Replay, ReplayError},
};

/// What a code holds.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Shared {
    /// Like one from a file, it may not be true until it has been checked.
    Game(Replay),
    /// With its name, author, hint and stars.
    Level(LevelFile),
}

impl Shared {
    /// One word of letters and digits.
    pub fn to_code(&self) -> Result<String, CodeError> {
        match self {
            Self::Game(replay) => replay.to_code(),
            Self::Level(level) => level.to_code()?,
        }
        .to_text()
    }

    /// The first sound code in any text, however it was wrapped or quoted.
    pub fn find_in(text: &str) -> Result<Self, CodeError> {
        let code = Code::find_in(text)?;
        match code.kind {
            CodeKind::Game => match Replay::from_code(&code) {
                Ok(replay) => Ok(Self::Game(replay)),
                Err(ReplayError::Code(error)) => Err(error),
                Err(error) => Err(CodeError::refused(error.phrase())),
            },
            CodeKind::Level => LevelFile::from_code(&code).map(Self::Level),
        }
    }
}
