//! The languages that are built in, and which of them a code such as `de_AT.UTF-8` means.

use std::{fmt, iter, str::FromStr};

use jiff::civil::Weekday;
use miniz_oxide::inflate::decompress_to_vec;
use unic_langid::LanguageIdentifier;

use super::{Catalogue, Phrase, phrase};
use crate::text;

/// One of `assets/locales`.
struct Folder {
    code: &'static str,
    /// Its `language.ftl`, which is all that a list of languages needs.
    about: Deflated,
    files: &'static [Deflated],
}

/// A file as `scripts/build.rs` packed it.
struct Deflated(&'static [u8]);

impl Deflated {
    fn text(&self) -> String {
        text::decode(&decompress_to_vec(self.0).expect("a test reads every language"))
    }
}

include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A language that the game speaks. It is displayed and parsed as its code: `de`, `pt-BR`.
#[derive(Clone, Copy)]
pub struct Language(&'static Folder);

impl Language {
    pub(crate) const ENGLISH: Self = Self(&ENGLISH);

    /// English, and then the others by their codes.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        iter::once(&ENGLISH).chain(OTHERS).map(Self)
    }

    /// The first of a system's preferences that the game speaks, or else English.
    pub(crate) fn preferred(codes: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let meant = |code: &str| match code {
            "C" | "POSIX" => Some(Self::ENGLISH),
            code => Self::by_code(code),
        };
        codes.into_iter().find_map(|code| meant(code.as_ref())).unwrap_or(Self::ENGLISH)
    }

    /// Another region's code gives the language too, so `pt-PT` is `pt-BR`.
    fn by_code(code: &str) -> Option<Self> {
        let wanted: LanguageIdentifier = code.trim().split(['.', '@']).next()?.parse().ok()?;
        let is_akin = |id: &LanguageIdentifier| {
            id.language == wanted.language && is_traditional(id) == is_traditional(&wanted)
        };
        let akin = Self::all().filter(|it| is_akin(&it.id()));
        akin.min_by_key(|it| it.id().region != wanted.region)
    }

    /// "en, de or fr".
    pub(crate) fn codes() -> Phrase {
        Phrase::one_of(Self::all().map(Phrase::verbatim))
    }

    pub(crate) fn code(self) -> &'static str {
        self.0.code
    }

    /// "Deutsch".
    pub(crate) fn own_name(self) -> Phrase {
        Phrase::verbatim(self.about(phrase!("language-name")))
    }

    pub(crate) fn english_name(self) -> Phrase {
        Phrase::verbatim(self.about(phrase!("language-english-name")))
    }

    /// Those of its scripts that our own font lacks, by their ISO 15924 codes.
    pub(crate) fn system_scripts(self) -> Vec<String> {
        self.about(phrase!("language-scripts")).split_whitespace().map(Into::into).collect()
    }

    /// The capitals that a name can be picked from.
    pub(crate) fn alphabet(self) -> String {
        self.about(phrase!("language-alphabet"))
    }

    pub(crate) fn first_weekday(self) -> Weekday {
        let number = self.about(phrase!("language-first-weekday")).parse().unwrap_or(1);
        Weekday::from_monday_one_offset(number).unwrap_or(Weekday::Monday)
    }

    /// Turkish has two letters i, one with a dot in both cases and one without.
    pub(crate) fn uppercase(self, letter: char) -> String {
        match (self.code(), letter) {
            ("tr", 'i') => "İ".into(),
            _ => letter.to_uppercase().collect(),
        }
    }

    pub(crate) fn lowercase(self, letter: char) -> String {
        match (self.code(), letter) {
            ("tr", 'I') => "ı".into(),
            (_, 'İ') => "i".into(),
            _ => letter.to_lowercase().collect(),
        }
    }

    /// The text of each of its files.
    pub(crate) fn files(self) -> impl Iterator<Item = String> {
        self.0.files.iter().map(Deflated::text)
    }

    pub(super) fn id(self) -> LanguageIdentifier {
        self.code().parse().unwrap_or_default()
    }

    fn about(self, message: Phrase) -> String {
        Catalogue::of_files(self, [self.0.about.text()], None).format(&message)
    }
}

/// Text that names no language that the game speaks.
#[derive(Debug, thiserror::Error)]
#[error("give {}", Language::codes())]
pub struct UnknownLanguage;

impl FromStr for Language {
    type Err = UnknownLanguage;

    /// By its code, or by its name in itself or in English.
    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        let is_named = |language: &Self| {
            let names = [language.own_name(), language.english_name()];
            names.iter().any(|it| it.to_string().to_lowercase() == text.trim().to_lowercase())
        };
        Self::by_code(text).or_else(|| Self::all().find(is_named)).ok_or(UnknownLanguage)
    }
}

/// Whether it is Chinese in the traditional characters, which are not those of `zh-CN`.
fn is_traditional(id: &LanguageIdentifier) -> bool {
    let region = id.region.as_ref().map(|region| region.as_str());
    let by_region = matches!(region, Some("TW" | "HK" | "MO"));
    id.language == "zh" && id.script.map_or(by_region, |script| script == "Hant")
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Language({self})")
    }
}
