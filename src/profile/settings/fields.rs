//! Every key of the settings file, in the order written.

use bevy::prelude::KeyCode;
use toml_edit::Value;

use super::{Bounded, Settings, value::Setting};
use crate::{
    locale::{Phrase, phrase},
    profile::{Bindings, KeyUse, bindings::key_named},
    rules::Mode,
};

/// The table of key bindings.
pub(super) const KEYS: &str = "keys";

/// Before a key that goes by its place, and would otherwise go by its letter.
const PINNED: &str = "at ";

/// The value of a key binding.
pub(super) struct NamedKey {
    pub key: KeyCode,
    is_pinned: bool,
}

impl NamedKey {
    pub fn read(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let pinned = text.strip_prefix(PINNED);
        Some(Self { key: key_named(pinned.unwrap_or(&text))?, is_pinned: pinned.is_some() })
    }
}

/// One line of the file.
pub(super) struct Field {
    /// Empty for the top of the file.
    pub table: &'static str,
    pub key: String,
    pub choices: Phrase,
    pub write: Box<dyn Fn(&Settings) -> Value>,
    /// Changes nothing, and gives `None`, if the text is not one of the choices.
    pub read: Box<dyn Fn(&mut Settings, &str) -> Option<()>>,
}

impl Field {
    fn new<T: Setting>(
        table: &'static str,
        key: impl ToString,
        get: impl Fn(&Settings) -> T + 'static,
        set: impl Fn(&mut Settings, T) + 'static,
    ) -> Self {
        Self {
            table,
            key: key.to_string(),
            choices: T::choices(),
            write: Box::new(move |settings| get(settings).write()),
            read: Box::new(move |settings, text| T::read(text).map(|value| set(settings, value))),
        }
    }

    fn key_binding(key_use: KeyUse) -> Self {
        Self {
            table: KEYS,
            key: key_use.to_string(),
            choices: phrase!("notice-choices-key"),
            write: Box::new(move |Settings { keys, .. }| {
                let pin = if keys.is_pinned(key_use) { PINNED } else { "" };
                format!("{pin}{:?}", keys.key(key_use)).into()
            }),
            read: Box::new(move |settings, text| {
                let NamedKey { key, is_pinned } =
                    NamedKey::read(text).filter(|it| Bindings::can_bind(it.key))?;
                settings.keys.bind(key_use, key);
                if is_pinned {
                    settings.keys.pin(key_use);
                }
                Some(())
            }),
        }
    }

    /// As a notice names it: `window.width`.
    pub fn name(&self) -> String {
        format!("{}.{}", self.table, self.key).trim_start_matches('.').to_owned()
    }
}

/// A field that is a member of [`Settings`] as it stands.
macro_rules! member {
    ($table:literal, $key:expr, $($path:tt)+) => {
        Field::new(
            $table,
            $key,
            move |settings| settings.$($path)+.to_owned(),
            move |settings, value| settings.$($path)+ = value,
        )
    };
}

pub(super) fn all() -> Vec<Field> {
    let mut fields = vec![
        member!("", "language", language),
        member!("", "theme", theme),
        member!("", "snake", outfit.snake),
        member!("", "food", outfit.food),
        member!("", "volume", volume),
        member!("", "music_volume", music_volume),
        member!("", "effects_volume", effects_volume),
        member!("", "muted", muted),
        member!("", "fullscreen", fullscreen),
        member!("", "interface_scale", interface_scale),
        member!("", "reduced_motion", reduced_motion),
        member!("", "crash_grace", crash_grace),
        member!("", "relative_steering", relative_steering),
        member!("", "reverse_swipe", reverse_swipe),
        member!("", "splits", splits),
        member!("", "name", name),
        member!("", "mode", mode),
        member!("window", "width", window.width),
        member!("window", "height", window.height),
        member!("window", "maximised", window.maximised),
        member!("window", "monitor", window.monitor),
        member!("custom", "size", custom.size),
        Field::new(
            "custom",
            "length",
            |settings| Bounded::<1, 30>::nearest(settings.custom.length as i32),
            |settings, length| settings.custom.length = length.get() as u32,
        ),
        member!("custom", "speed", custom.speed),
        Field::new(
            "custom",
            "speed_up",
            |settings| Bounded::<0, 10>::nearest(settings.custom.speed_up.into()),
            |settings, percent| settings.custom.speed_up = percent.get() as u8,
        ),
        member!("custom", "edges", custom.edges),
        member!("custom", "scoring", custom.scoring),
        member!("custom", "bonus", custom.bonus),
        member!("custom", "twists", custom.twists),
    ];
    fields.extend(Mode::ALL.iter().map(|&mode| member!("speeds", mode, speeds[mode as usize])));
    fields.extend(KeyUse::all().map(Field::key_binding));
    fields
}
