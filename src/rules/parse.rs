//! Values that are written as text.

use crate::locale::Phrase;

/// Text that does not name a value of the wanted kind.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{phrase}")]
pub struct ParseError {
    phrase: Phrase,
}

impl ParseError {
    /// The message says what was expected, and is given the text as `$text`.
    pub(crate) fn new(text: &str, message: Phrase) -> Self {
        Self { phrase: message.with("text", Phrase::quoted(text)) }
    }

    pub(crate) fn phrase(&self) -> Phrase {
        self.phrase.clone()
    }
}

/// The conversions that let serde store a type as the text that it displays and parses.
macro_rules! stored_as_text {
    ($kind:ty) => {
        impl TryFrom<String> for $kind {
            type Error = $crate::rules::ParseError;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        impl From<$kind> for String {
            fn from(value: $kind) -> Self {
                value.to_string()
            }
        }
    };
}

pub(super) use stored_as_text;
