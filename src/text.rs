//! Small helpers for text that people read and write.

use std::fmt::Display;

/// The choice that is displayed as this text, in any letter case.
pub(crate) fn find_named<T: Display>(choices: impl IntoIterator<Item = T>, text: &str) -> Option<T> {
    let mut choices = choices.into_iter();
    choices.find(|choice| choice.to_string().eq_ignore_ascii_case(text.trim()))
}
