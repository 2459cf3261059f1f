//! One language's messages.

use std::{
    borrow::Cow,
    fmt,
    sync::{Arc, LazyLock},
};

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{Language, Phrase, functions, numbers};

static IN_ENGLISH: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::of_files(Language::ENGLISH, Language::ENGLISH.files(), None));

/// As a resource, it is the language that the window speaks. What it lacks, it says in English.
#[derive(Resource, Clone)]
pub(crate) struct Catalogue {
    language: Language,
    messages: Arc<FluentBundle<FluentResource>>,
}

impl Default for Catalogue {
    fn default() -> Self {
        IN_ENGLISH.clone()
    }
}

impl Catalogue {
    pub fn of(language: Language) -> Self {
        match language == Language::ENGLISH {
            true => Self::default(),
            false => Self::of_files(language, language.files(), None),
        }
    }

    /// `transform` changes the words of each message, and not its values.
    pub(super) fn of_files(
        language: Language,
        files: impl IntoIterator<Item = String>,
        transform: Option<fn(&str) -> Cow<str>>,
    ) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.id()]);
        // Our font would draw the marks that isolate a value.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(numbers::format));
        bundle.set_transform(transform);
        functions::add_to(&mut bundle, language);
        for file in files {
            // A slip costs only the message that it is in, and a test points to it.
            let messages = FluentResource::try_new(file).unwrap_or_else(|(parsed, _)| parsed);
            bundle.add_resource_overriding(messages);
        }
        Self { language, messages: Arc::new(bundle) }
    }

    /// English made 40% longer, as many languages are.
    #[cfg(test)]
    pub fn pseudo() -> Self {
        Self::of_files(Language::ENGLISH, Language::ENGLISH.files(), Some(super::pseudo::lengthen))
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn format(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Verbatim(text) => text.clone(),
            Phrase::Number(number) => numbers::in_language(&self.messages.locales[0], *number),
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
                let values = FluentArgs::from_iter(values);
                let text = self.message(id, &values).or_else(|| IN_ENGLISH.message(id, &values));
                debug_assert!(text.is_some(), "{id} is missing, or lacks a value: {phrase:?}");
                text.map_or_else(|| id.to_string(), Cow::into_owned)
            }
        }
    }

    fn message(&self, id: &str, values: &FluentArgs) -> Option<Cow<'_, str>> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => {
                self.messages.get_message(id)?.get_attribute(attribute)?.value()
            }
            None => self.messages.get_message(id)?.value()?,
        };
        let mut errors = Vec::new();
        let text = self.messages.format_pattern(pattern, Some(values), &mut errors);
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
