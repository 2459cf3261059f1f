//! Numbers as each language writes them, which Fluent leaves to its caller.

use fluent_bundle::{FluentValue, memoizer::MemoizerKind};
use icu_decimal::{DecimalFormatter, input::Decimal};
use intl_memoizer::Memoizable;
use unic_langid::LanguageIdentifier;

/// Fluent's hook for a number within a message.
pub(super) fn format(value: &FluentValue, memoizer: &impl MemoizerKind) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let format = |Language(language): &Language| in_language(language, number.value as i128);
    memoizer.with_try_get_threadsafe((), format).ok()
}

pub(super) fn in_language(language: &LanguageIdentifier, number: i128) -> String {
    let locale = language.to_string().parse::<icu_locale_core::Locale>().ok();
    let formatter = locale.and_then(|it| DecimalFormatter::try_new(it.into(), <_>::default()).ok());
    formatter.map_or_else(|| number.to_string(), |it| it.format(&Decimal::from(number)).to_string())
}

/// The hook is a plain function, so this is its only way to learn the language.
struct Language(LanguageIdentifier);

impl Memoizable for Language {
    type Args = ();
    type Error = ();

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        Ok(Self(language))
    }
}
