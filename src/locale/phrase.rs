//! Something to say, in no language yet.

use std::{borrow::Cow, fmt::Debug, io, path::Path};

use jiff::civil::Date;

use crate::text::printable;

/// A message of the catalogue with its values: `phrase!("score-best", score = 12)`.
///
/// The id is a literal, so that a test can find it in the catalogue. After a dot comes an attribute.
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Phrase::message($id)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use phrase;

/// [`Display`](std::fmt::Display) gives it in English, for the CLI and for errors.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Phrase {
    Message {
        id: Cow<'static, str>,
        values: Vec<Value>,
    },
    /// Not ours to translate: a name, a path, or what the system said.
    Verbatim(String),
    /// It picks a plural, and has its digits grouped.
    Number(i128),
    /// In order, with this message between them.
    Joined {
        parts: Vec<Phrase>,
        separator: &'static str,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Value {
    pub(super) name: &'static str,
    pub(super) phrase: Phrase,
}

impl Phrase {
    pub const EMPTY: Self = Self::Verbatim(String::new());

    /// For [`phrase!`].
    pub fn message(id: &'static str) -> Self {
        Self::Message { id: id.into(), values: Vec::new() }
    }

    /// One of a family of messages, by a name that files use too: `twist` and `feast` give
    /// `twist-feast`.
    pub fn keyed(family: &'static str, key: impl ToString) -> Self {
        let key = key.to_string().to_lowercase().replace(' ', "-");
        Self::Message { id: format!("{family}-{key}").into(), values: Vec::new() }
    }

    /// It may be anyone's, so it loses its control characters.
    pub fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim(printable(&text.to_string(), usize::MAX))
    }

    /// Text or a character from a file, in quotation marks, with what cannot be seen spelt out.
    pub fn quoted(text: impl Debug) -> Self {
        Self::verbatim(format!("{text:?}"))
    }

    /// "a, b, c".
    pub fn list(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(parts, "separator-list")
    }

    /// "a, b and c".
    pub fn all_of(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts = Self::list_and_last(parts);
        Self::joined(parts, "separator-and")
    }

    /// "a, b or c".
    pub fn one_of(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts = Self::list_and_last(parts);
        Self::joined(parts, "separator-or")
    }

    fn list_and_last(parts: impl IntoIterator<Item = Self>) -> [Self; 2] {
        let mut parts = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty()));
        let last = parts.pop().unwrap_or_default();
        [Self::joined(parts, "separator-items"), last]
    }

    pub fn sentences(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(parts, "separator-sentences")
    }

    fn joined(parts: impl IntoIterator<Item = Self>, separator: &'static str) -> Self {
        let parts = parts.into_iter().filter(|part| !part.is_empty()).collect();
        Self::Joined { parts, separator }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Self>) -> Self {
        if let Self::Message { values, .. } = &mut self {
            values.push(Value { name, phrase: value.into() });
        }
        self
    }

    /// This attribute of the same message.
    pub fn attribute(mut self, name: &'static str) -> Self {
        if let Self::Message { id, .. } = &mut self {
            *id = format!("{id}.{name}").into();
        }
        self
    }

    /// Whether some of it is not ours, and so may be anything.
    pub fn has_verbatim(&self) -> bool {
        match self {
            Self::Verbatim(_) => true,
            Self::Number(_) => false,
            Self::Message { values, .. } => values.iter().any(|value| value.phrase.has_verbatim()),
            Self::Joined { parts, .. } => parts.iter().any(Self::has_verbatim),
        }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Verbatim(text) => text.is_empty(),
            Self::Joined { parts, .. } => parts.is_empty(),
            Self::Message { .. } | Self::Number(_) => false,
        }
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<&Path> for Phrase {
    fn from(path: &Path) -> Self {
        Self::verbatim(path.display())
    }
}

/// In figures.
impl From<Date> for Phrase {
    fn from(date: Date) -> Self {
        let year = Self::verbatim(date.year());
        phrase!("date-figures", year = year, month = date.month(), day = date.day())
    }
}

impl From<io::Error> for Phrase {
    fn from(error: io::Error) -> Self {
        Self::verbatim(error)
    }
}

macro_rules! from_numbers {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Phrase {
            fn from(number: $kind) -> Self {
                Self::Number(number as i128)
            }
        }
    )*};
}
from_numbers!(u8, u16, u32, u64, u128, usize, i8, i32, i64);
