//! Every word that a player reads comes from a Fluent catalogue in `assets/locales`.
//!
//! Code makes a [`Phrase`], which names a message and holds its values. It becomes text only when a
//! [`Catalogue`] formats it.

mod catalogue;
mod functions;
mod language;
mod numbers;
mod phrase;
#[cfg(test)]
mod pseudo;
mod template;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod translation_tests;

pub(crate) use catalogue::Catalogue;
pub use language::Language;
pub(crate) use phrase::{Phrase, phrase};
pub use template::translate_template;
