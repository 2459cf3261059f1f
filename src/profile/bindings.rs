//! Which key does what. Keys are physical positions, so they work on any layout.

use std::fmt;

use bevy::{
    prelude::*,
    reflect::{
        TypeInfo, Typed,
        enums::{DynamicEnum, DynamicVariant},
    },
};

use crate::rules::Direction;

/// Keys that work the menus, and so cannot be given another use.
const RESERVED: [KeyCode; 6] = [
    KeyCode::Escape,
    KeyCode::Enter,
    KeyCode::NumpadEnter,
    KeyCode::Space,
    KeyCode::Tab,
    KeyCode::F11,
];

const STEERING: [[KeyCode; 4]; Bindings::SETS] = [
    [KeyCode::ArrowUp, KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft],
    [KeyCode::KeyW, KeyCode::KeyD, KeyCode::KeyS, KeyCode::KeyA],
    [KeyCode::KeyI, KeyCode::KeyL, KeyCode::KeyK, KeyCode::KeyJ],
    [KeyCode::Numpad8, KeyCode::Numpad6, KeyCode::Numpad2, KeyCode::Numpad4],
];

/// Something that a key can be bound to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum KeyUse {
    Steer { set: usize, direction: Direction },
    Pause,
    Restart,
    Mute,
}

impl KeyUse {
    pub const COMMANDS: [Self; 3] = [Self::Pause, Self::Restart, Self::Mute];

    pub fn all() -> impl Iterator<Item = Self> {
        let steering = |set| Direction::ALL.map(|direction| Self::Steer { set, direction });
        (0..Bindings::SETS).flat_map(steering).chain(Self::COMMANDS)
    }
}

/// The name in the settings file: `up_2`, `pause`.
impl fmt::Display for KeyUse {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Steer { set, direction } => write!(f, "{direction}_{}", set + 1),
            Self::Pause => f.write_str("pause"),
            Self::Restart => f.write_str("restart"),
            Self::Mute => f.write_str("mute"),
        }
    }
}

/// One key for each use, and one use for each key.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Bindings {
    steering: [[KeyCode; 4]; Self::SETS],
    others: [KeyCode; 3],
    /// Commands whose usual key was chosen for its place, on a layout with another letter there.
    pinned: Vec<KeyUse>,
}

impl Default for Bindings {
    fn default() -> Self {
        Self {
            steering: STEERING,
            others: [KeyCode::KeyP, KeyCode::KeyR, KeyCode::KeyM],
            pinned: Vec::new(),
        }
    }
}

impl Bindings {
    /// Sets of steering keys. Any of them steers a snake that plays alone.
    pub const SETS: usize = 4;

    pub fn key(&self, key_use: KeyUse) -> KeyCode {
        match key_use {
            KeyUse::Steer { set, direction } => self.steering[set][direction as usize],
            KeyUse::Pause => self.others[0],
            KeyUse::Restart => self.others[1],
            KeyUse::Mute => self.others[2],
        }
    }

    pub fn use_of(&self, key: KeyCode) -> Option<KeyUse> {
        KeyUse::all().find(|&key_use| self.key(key_use) == key)
    }

    pub fn can_bind(key: KeyCode) -> bool {
        !RESERVED.contains(&key) && !matches!(key, KeyCode::Unidentified(_))
    }

    /// Binds a key. If it had another use, the two swap keys, and that use is given back.
    pub fn bind(&mut self, key_use: KeyUse, key: KeyCode) -> Option<KeyUse> {
        let displaced = self.use_of(key).filter(|&other| other != key_use);
        if let Some(other) = displaced {
            *self.slot(other) = self.key(key_use);
        }
        *self.slot(key_use) = key;
        self.pinned.retain(|&pinned| pinned != key_use && Some(pinned) != displaced);
        displaced
    }

    /// P, R and M go by their letters, until another key is chosen.
    pub fn goes_by_letter(&self, key_use: KeyUse) -> bool {
        KeyUse::COMMANDS.contains(&key_use)
            && self.key(key_use) == Self::default().key(key_use)
            && !self.is_pinned(key_use)
    }

    pub fn is_pinned(&self, key_use: KeyUse) -> bool {
        self.pinned.contains(&key_use)
    }

    /// Keeps a command to the place of its key.
    pub fn pin(&mut self, key_use: KeyUse) {
        if self.goes_by_letter(key_use) {
            self.pinned.push(key_use);
        }
    }

    /// The name that a set of steering keys has on any layout, if it has one.
    pub fn name_of_set(&self, set: usize) -> Option<&'static str> {
        match STEERING.iter().position(|&keys| keys == self.steering[set]) {
            Some(0) => Some("Arrows"),
            Some(3) => Some("Numpad"),
            _ => None,
        }
    }

    fn slot(&mut self, key_use: KeyUse) -> &mut KeyCode {
        match key_use {
            KeyUse::Steer { set, direction } => &mut self.steering[set][direction as usize],
            KeyUse::Pause => &mut self.others[0],
            KeyUse::Restart => &mut self.others[1],
            KeyUse::Mute => &mut self.others[2],
        }
    }
}

/// What is printed on the key of a US keyboard, in a word.
pub(crate) fn us_label(key: KeyCode) -> String {
    short_name(&format!("{key:?}"))
}

fn short_name(name: &str) -> String {
    let bare = ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix));
    bare.unwrap_or(name).replace("Numpad", "Num")
}

/// The key with this label or this W3C name (`KeyW`), in any letter case.
pub(super) fn key_named(text: &str) -> Option<KeyCode> {
    let TypeInfo::Enum(keys) = KeyCode::type_info() else {
        return None;
    };
    let is_meant = |name: &str| name.eq_ignore_ascii_case(text.trim());
    let mut names = keys.variant_names().iter().filter(|&&name| name != "Unidentified");
    let name = names.find(|name| is_meant(name) || is_meant(&short_name(name)))?;
    KeyCode::from_reflect(&DynamicEnum::new(*name, DynamicVariant::Unit))
}
