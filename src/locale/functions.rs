//! What a message can do to a value: `{ UPPER_FIRST($date) }`.

use fluent_bundle::{FluentResource, FluentValue, concurrent::FluentBundle};

use super::Language;

type Function = fn(Language, &FluentValue) -> Option<String>;

pub(super) const FUNCTIONS: [(&str, Function); 3] = [
    ("UPPER_FIRST", |language, value| change_first(value, |letter| language.uppercase(letter))),
    ("LOWER_FIRST", |language, value| change_first(value, |letter| language.lowercase(letter))),
    ("TWO_DIGITS", two_digits),
];

pub(super) fn add_to(bundle: &mut FluentBundle<FluentResource>, language: Language) {
    for (name, function) in FUNCTIONS {
        let added = bundle.add_function(name, move |values, _| match values.first() {
            Some(value) => function(language, value).map_or_else(|| value.clone(), Into::into),
            None => FluentValue::Error,
        });
        added.expect("the bundle is new");
    }
}

fn change_first(value: &FluentValue, change: impl Fn(char) -> String) -> Option<String> {
    let FluentValue::String(text) = value else { return None };
    let mut letters = text.chars();
    Some(change(letters.next()?) + letters.as_str())
}

fn two_digits(_: Language, value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(format!("{:02}", number.value))
}
