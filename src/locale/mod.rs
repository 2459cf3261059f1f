//! Every word that a player reads comes from a Fluent catalogue in `assets/locales`.
//!
//! Code makes a [`Phrase`], which names a message and holds its values. It becomes text only when a
//! [`Catalogue`] formats it.

mod catalogue;
mod numbers;
mod phrase;
#[cfg(test)]
mod pseudo;
#[cfg(test)]
mod tests;

pub(crate) use catalogue::Catalogue;
pub(crate) use phrase::{Phrase, phrase};
