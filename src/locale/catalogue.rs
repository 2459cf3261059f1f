//! One language's messages.

use std::{
    borrow::Cow,
    fmt,
    sync::{Arc, LazyLock},
};

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

use super::{Phrase, numbers};

pub(super) const ENGLISH: &[&str] = &[
    include_str!("../../assets/locales/en/campaign.ftl"),
    include_str!("../../assets/locales/en/collection.ftl"),
    include_str!("../../assets/locales/en/common.ftl"),
    include_str!("../../assets/locales/en/daily.ftl"),
    include_str!("../../assets/locales/en/editor.ftl"),
    include_str!("../../assets/locales/en/errors.ftl"),
    include_str!("../../assets/locales/en/game.ftl"),
    include_str!("../../assets/locales/en/levels.ftl"),
    include_str!("../../assets/locales/en/menus.ftl"),
    include_str!("../../assets/locales/en/music.ftl"),
    include_str!("../../assets/locales/en/notices.ftl"),
    include_str!("../../assets/locales/en/puzzles.ftl"),
    include_str!("../../assets/locales/en/rules.ftl"),
    include_str!("../../assets/locales/en/rush.ftl"),
    include_str!("../../assets/locales/en/sharing.ftl"),
    include_str!("../../assets/locales/en/versus.ftl"),
];

static IN_ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new("en", ENGLISH, None));

/// As a resource, it is the language that the window speaks.
#[derive(Resource, Clone)]
pub(crate) struct Catalogue(Arc<FluentBundle<FluentResource>>);

impl Default for Catalogue {
    fn default() -> Self {
        IN_ENGLISH.clone()
    }
}

impl Catalogue {
    /// `transform` changes the words of each message, and not its values.
    pub(super) fn new(
        language: &str,
        files: &[&str],
        transform: Option<fn(&str) -> Cow<str>>,
    ) -> Self {
        let language: LanguageIdentifier = language.parse().expect("a test loads each language");
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // Our font would draw the marks that isolate a value.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(numbers::format));
        bundle.set_transform(transform);
        for file in files {
            let messages = FluentResource::try_new(file.to_string()).expect("a test parses it");
            bundle.add_resource(messages).expect("a test finds no message twice");
        }
        Self(Arc::new(bundle))
    }

    /// English made 40% longer, as many languages are.
    #[cfg(test)]
    pub fn pseudo() -> Self {
        Self::new("en", ENGLISH, Some(super::pseudo::lengthen))
    }

    pub fn format(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Verbatim(text) => text.clone(),
            Phrase::Number(number) => numbers::in_language(&self.0.locales[0], *number),
            Phrase::Joined { parts, separator } => {
                let parts = Vec::from_iter(parts.iter().map(|part| self.format(part)));
                parts.join(&self.format(&Phrase::message(separator)))
            }
            Phrase::Message { id, values } => {
                let argument = |phrase: &Phrase| match phrase {
                    Phrase::Number(number) => FluentValue::from(*number),
                    other => self.format(other).into(),
                };
                let values = values.iter().map(|value| (value.name, argument(&value.phrase)));
                let text = self.message(id, &FluentArgs::from_iter(values));
                debug_assert!(text.is_some(), "{id} is missing, or lacks a value: {phrase:?}");
                text.map_or_else(|| id.to_string(), Cow::into_owned)
            }
        }
    }

    fn message(&self, id: &str, values: &FluentArgs) -> Option<Cow<'_, str>> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.0.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.0.get_message(id)?.value()?,
        };
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(values), &mut errors);
        errors.is_empty().then_some(text)
    }
}

/// Some public errors were released with English text in their fields, and must keep it.
impl Phrase {
    /// The English of a message that is one line of plain words.
    pub fn static_english(&self) -> &'static str {
        if let Self::Message { id, .. } = self
            && let Some(Cow::Borrowed(text)) = IN_ENGLISH.message(id, &FluentArgs::new())
        {
            return text;
        }
        unreachable!("a test makes each such error: {self:?}")
    }

    /// The way back: whichever of these has this English. Other text is a caller's own.
    pub fn from_english(text: &str, known: impl IntoIterator<Item = Self>) -> Self {
        let found = known.into_iter().find(|phrase| phrase.to_string() == text);
        found.unwrap_or_else(|| Self::verbatim(text))
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&IN_ENGLISH.format(self))
    }
}
