//! Reads `settings.toml` as people really write it, and edits it without disturbing the rest.

use std::path::Path;

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{
    Settings,
    fields::{self, Field, NamedKey},
    repair::{self, Skipped, plain},
};
use crate::{
    locale::{Phrase, phrase},
    profile::{FileError, KeyUse, Notices, files},
    text,
};

const VERSION: i64 = 1;
const MOST_BYTES: u64 = 1 << 20;

pub(super) fn load(path: &Path, notices: &Notices) -> Settings {
    let mut settings = Settings::default();
    let (document, skipped) = match open(path, notices) {
        Ok(Some(repaired)) => repaired,
        Ok(None) => return settings,
        Err(error) => {
            notices.tell(phrase!("notice-settings-unreadable", error = error.phrase()));
            return settings;
        }
    };
    if is_newer(&document) {
        notices.tell(phrase!("notice-settings-newer", path = path));
    }
    if let Some(notice) = skipped_lines(&skipped) {
        notices.tell(notice);
    }

    let fields = fields::all();
    for field in &fields {
        if let Some(text) = text_of(&document, field.table, &field.key)
            && (field.read)(&mut settings, &text).is_none()
        {
            notices.tell(phrase!(
                "notice-settings-bad-value",
                name = Phrase::verbatim(field.name()),
                text = Phrase::quoted(text::printable(&text, 30)),
                choices = field.choices.clone(),
            ));
        }
    }
    for key_use in KeyUse::all() {
        let wanted = text_of(&document, fields::KEYS, &key_use.to_string());
        let holder = wanted.and_then(|text| settings.keys.use_of(NamedKey::read(&text)?.key));
        if let Some(other) = holder.filter(|&other| other != key_use) {
            let name = |key_use| Phrase::verbatim(format!("{}.{key_use}", fields::KEYS));
            let (one, other) = (name(key_use), name(other));
            notices.tell(phrase!("notice-settings-same-key", one = one, other = other));
        }
    }
    for name in unknown_keys(&document, &fields) {
        let key = name.split_once('.').map(|(_, key)| plain(key));
        let is_misplaced = fields.iter().any(|field| Some(field.name()) == key);
        let name = Phrase::verbatim(text::printable(&name, 40));
        notices.tell(if is_misplaced {
            phrase!("notice-settings-misplaced", name = name)
        } else {
            phrase!("notice-settings-unknown", name = name)
        });
    }
    settings
}

/// Writes what differs between `before` and `after` into the file as it is now.
pub(super) fn save(
    path: &Path,
    before: &Settings,
    after: &Settings,
    notices: &Notices,
) -> Result<(), FileError> {
    let mut document = open(path, notices)?.map_or_else(defaults, |(document, _)| document);
    if is_newer(&document) {
        return Ok(());
    }
    put(document.as_table_mut(), "version", VERSION.into());
    for field in fields::all() {
        let value = (field.write)(after);
        if value.to_string() != (field.write)(before).to_string() {
            put(table_of(&mut document, field.table), &field.key, value);
        }
    }
    files::write(path, document.to_string().as_bytes())
}

/// The file and the lines left out of it, unless it is missing, or past repair and now set aside.
fn open(path: &Path, notices: &Notices) -> Result<Option<(DocumentMut, Vec<Skipped>)>, FileError> {
    let Some(bytes) = files::read(path, MOST_BYTES)? else {
        return Ok(None);
    };
    let Skipped { line, cause } = match repair::parse(&text::decode_by_line(&bytes)) {
        Ok(repaired) => return Ok(Some(repaired)),
        Err(first) => first,
    };
    let kept = files::set_aside(path)?;
    let (line, kept) = (Phrase::verbatim(line), kept.as_path());
    notices.tell(phrase!("notice-settings-set-aside", line = line, cause = cause, kept = kept));
    Ok(None)
}

fn skipped_lines(skipped: &[Skipped]) -> Option<Phrase> {
    let Skipped { line, cause } = skipped.first()?;
    Some(phrase!(
        "notice-settings-skipped",
        count = skipped.len(),
        lines = Phrase::all_of(skipped.iter().map(|it| Phrase::verbatim(it.line))),
        line = Phrase::verbatim(line),
        cause = cause.clone(),
    ))
}

fn defaults() -> DocumentMut {
    let mut document = DocumentMut::new();
    put(document.as_table_mut(), "version", VERSION.into());
    let settings = Settings::default();
    for field in fields::all() {
        let mut value = (field.write)(&settings);
        if field.table != fields::KEYS {
            value.decor_mut().set_suffix(format!(" # {}", field.choices));
        }
        put(table_of(&mut document, field.table), &field.key, value);
    }
    document
}

fn is_newer(document: &DocumentMut) -> bool {
    let version = text_of(document, "", "version").and_then(|text| text.parse::<i64>().ok());
    version.is_some_and(|version| version > VERSION)
}

/// The key as this file spells it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    let mut keys = table.iter().map(|(written, _)| written);
    keys.find(|written| plain(written) == key).unwrap_or(key).to_owned()
}

fn text_of(document: &DocumentMut, table: &str, key: &str) -> Option<String> {
    let table: &dyn TableLike = match table {
        "" => document.as_table(),
        name => document.get(&spelling(document.as_table(), name))?.as_table_like()?,
    };
    let text = match table.get(&spelling(table, key))? {
        Item::Value(Value::String(text)) => text.value().clone(),
        Item::Value(value) => value.clone().decorated("", "").to_string(),
        other => other.type_name().to_owned(),
    };
    Some(text.trim().to_owned())
}

fn table_of<'d>(document: &'d mut DocumentMut, name: &str) -> &'d mut dyn TableLike {
    if name.is_empty() {
        return document.as_table_mut();
    }
    let name = spelling(document.as_table(), name);
    let item = &mut document[&name];
    if !item.is_table_like() {
        *item = toml_edit::table();
    }
    item.as_table_like_mut().expect("it was made a table")
}

/// Sets a value, and keeps the comment beside it.
fn put(table: &mut dyn TableLike, key: &str, mut value: Value) {
    let key = spelling(table, key);
    let item = table.entry(&key).or_insert(Item::None);
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

/// Probably slips of the pen. A newer version's keys are not.
fn unknown_keys(document: &DocumentMut, fields: &[Field]) -> Vec<String> {
    let names = document.iter().flat_map(|(name, item)| match item.as_table_like() {
        Some(table) => table.iter().map(|(key, _)| format!("{name}.{key}")).collect(),
        None => vec![name.to_owned()],
    });
    let is_known =
        |name: &str| name == "version" || fields.iter().any(|field| field.name() == name);
    names.filter(|name| !is_newer(document) && !is_known(&plain(name))).take(3).collect()
}
