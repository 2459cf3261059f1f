//! Keys, named as the player's layout has them.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    input::{KEY_PAIRS, KeyboardLayout},
    locale::{Phrase, phrase},
    profile::{KeyUse, Settings},
    rules::Direction,
    versus::Controller,
};

#[derive(SystemParam)]
pub(super) struct KeyNames<'w> {
    settings: Res<'w, Settings>,
    keyboard: Res<'w, KeyboardLayout>,
}

impl KeyNames<'_> {
    pub fn is_changed(&self) -> bool {
        self.settings.is_changed() || self.keyboard.is_changed()
    }

    pub fn of(&self, key_use: KeyUse) -> Phrase {
        key_name(self.keyboard.bindings(&self.settings.keys).key(key_use), &self.keyboard)
    }

    /// A letter that the editor goes by. Where its key has another use, it takes Ctrl.
    pub fn letter(&self, letter: char) -> Phrase {
        match self.keyboard.is_free(letter, &self.settings.keys) {
            true => Phrase::verbatim(letter.to_ascii_uppercase()),
            false => with_command(letter),
        }
    }

    /// A set of steering keys: "Arrows", "WASD", "ZQSD".
    pub fn set(&self, set: usize) -> Phrase {
        if let Some(name) = self.settings.keys.name_of_set(set) {
            return Phrase::keyed("keyset", name);
        }
        let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let keys = ways.map(|direction| self.settings.keys.key(KeyUse::Steer { set, direction }));
        let labels = keys.map(|key| self.keyboard.label(key));
        match labels.iter().all(|label| label.chars().count() == 1) {
            true => Phrase::verbatim(labels.concat()),
            false => Phrase::list(keys.map(|key| key_name(key, &self.keyboard))),
        }
    }

    /// The first two sets, or the keys of them that turn: "Arrows, WASD".
    pub fn steering(&self) -> Phrase {
        let turning = |set| {
            let key = |direction| self.of(KeyUse::Steer { set, direction });
            phrase!("key-pair", one = key(Direction::Left), other = key(Direction::Right))
        };
        let name = |set| if self.settings.relative_steering { turning(set) } else { self.set(set) };
        Phrase::list([0, 1].map(name))
    }

    pub fn controller(&self, controller: Controller) -> Phrase {
        match controller {
            Controller::Computer(skill) => Phrase::keyed("skill", skill),
            Controller::Keys(set) => self.set(set),
            Controller::Pair(pair) => {
                let [one, other] = KEY_PAIRS[pair].map(|key| key_name(key, &self.keyboard));
                phrase!("key-pair", one = one, other = other)
            }
            Controller::Pad => phrase!("device-pad"),
            Controller::Mouse => phrase!("device-mouse"),
        }
    }
}

/// What is printed on the key, or a word if that is a picture.
pub(super) fn key_name(key: KeyCode, keyboard: &KeyboardLayout) -> Phrase {
    match key {
        KeyCode::ArrowUp => direction_name(Direction::Up),
        KeyCode::ArrowDown => direction_name(Direction::Down),
        KeyCode::ArrowLeft => direction_name(Direction::Left),
        KeyCode::ArrowRight => direction_name(Direction::Right),
        KeyCode::Enter => phrase!("key-enter"),
        KeyCode::Space => phrase!("key-space"),
        KeyCode::Backspace => phrase!("key-backspace"),
        KeyCode::Delete => phrase!("key-delete"),
        KeyCode::Insert => phrase!("key-insert"),
        KeyCode::Home => phrase!("key-home"),
        KeyCode::End => phrase!("key-end"),
        KeyCode::PageUp => phrase!("key-page-up"),
        KeyCode::PageDown => phrase!("key-page-down"),
        KeyCode::CapsLock => phrase!("key-caps-lock"),
        KeyCode::ShiftLeft => phrase!("key-left-shift"),
        KeyCode::ShiftRight => phrase!("key-right-shift"),
        KeyCode::ControlLeft => phrase!("key-left-ctrl"),
        KeyCode::ControlRight => phrase!("key-right-ctrl"),
        KeyCode::AltLeft => phrase!("key-left-alt"),
        KeyCode::AltRight => phrase!("key-right-alt"),
        _ => Phrase::verbatim(keyboard.label(key)),
    }
}

pub(super) fn with_command(letter: char) -> Phrase {
    let key = Phrase::verbatim(letter.to_ascii_uppercase());
    match cfg!(target_os = "macos") {
        true => phrase!("key-with-cmd", key = key),
        false => phrase!("key-with-ctrl", key = key),
    }
}

pub(super) fn direction_name(direction: Direction) -> Phrase {
    Phrase::keyed("direction", direction)
}

pub(super) fn key_use_name(key_use: KeyUse) -> Phrase {
    match key_use {
        KeyUse::Steer { set, direction } => {
            phrase!("keys-steering", direction = direction_name(direction), set = set + 1)
        }
        KeyUse::Pause => phrase!("pause"),
        KeyUse::Restart => phrase!("restart"),
        KeyUse::Mute => phrase!("mute"),
    }
}
