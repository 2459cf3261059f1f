//! What the keys type on the player's layout. Steering goes by a key's place, and a shortcut by its
//! letter.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::profile::{Bindings, KeyUse, us_label};

const US_SIGNS: [(KeyCode, char); 12] = [
    (KeyCode::Backquote, '`'),
    (KeyCode::Minus, '-'),
    (KeyCode::Equal, '='),
    (KeyCode::BracketLeft, '['),
    (KeyCode::BracketRight, ']'),
    (KeyCode::Backslash, '\\'),
    (KeyCode::IntlBackslash, '\\'),
    (KeyCode::Semicolon, ';'),
    (KeyCode::Quote, '\''),
    (KeyCode::Comma, ','),
    (KeyCode::Period, '.'),
    (KeyCode::Slash, '/'),
];

/// The keys that are known to type something else than on a US layout, from the system or from
/// being pressed.
#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub(crate) struct KeyboardLayout(HashMap<KeyCode, char>);

impl KeyboardLayout {
    /// Whether to [`learn`](Self::learn) this would change anything.
    pub fn differs(&self, key: KeyCode, typed: char) -> bool {
        self.typed_by(key).is_some_and(|known| known != lower_case(typed))
    }

    pub fn learn(&mut self, key: KeyCode, typed: char) {
        let (typed, Some(usual)) = (lower_case(typed), us_character(key)) else {
            return;
        };
        // The layout may have been switched, and a letter is on one key only.
        self.0.retain(|&other, &mut known| other != key && known != typed);
        if typed != usual {
            self.0.insert(key, typed);
        }
    }

    fn typed_by(&self, key: KeyCode) -> Option<char> {
        self.0.get(&key).copied().or_else(|| us_character(key))
    }

    /// The letter of a shortcut. Where the layout has another script, it is the key's US letter.
    pub fn letter(&self, key: KeyCode) -> Option<char> {
        let latin = self.typed_by(key).filter(|&typed| is_latin(typed));
        latin.or_else(|| us_character(key)).filter(char::is_ascii_lowercase)
    }

    /// The keys in force. P, R and M go to wherever the layout has those letters, unless they
    /// have been rebound, or the key there has another use that the player counts on.
    pub fn bindings(&self, chosen: &Bindings) -> Bindings {
        let (usual, mut bindings) = (Bindings::default(), chosen.clone());
        let goes_by_letter = |key_use: &KeyUse| chosen.goes_by_letter(*key_use);
        for command in KeyUse::COMMANDS.into_iter().filter(goes_by_letter) {
            let letter = us_character(usual.key(command));
            if let Some((&key, _)) = self.0.iter().find(|&(_, &typed)| Some(typed) == letter)
                && bindings.use_of(key).as_ref().is_none_or(goes_by_letter)
            {
                bindings.bind(command, key);
            }
        }
        bindings
    }

    /// As [`Bindings::bind`], among the keys in force.
    pub fn rebind(&self, chosen: &mut Bindings, key_use: KeyUse, key: KeyCode) -> Option<KeyUse> {
        let in_force = self.bindings(chosen);
        let displaced = in_force.use_of(key).filter(|&other| other != key_use);
        let swapped = displaced.map(|other| (other, in_force.key(key_use)));
        for (key_use, key) in [(key_use, key)].into_iter().chain(swapped) {
            // A command that goes by its letter may have this place on file, and be elsewhere.
            if let Some(other) = chosen.bind(key_use, key).filter(|&it| Some(it) != displaced) {
                chosen.bind(other, in_force.key(other));
            }
            if self.0.get(&key).is_some_and(|&typed| is_latin(typed)) {
                chosen.pin(key_use);
            }
        }
        displaced
    }

    /// Whether the key with this letter has no other use.
    pub fn is_free(&self, letter: char, chosen: &Bindings) -> bool {
        KeyUse::all().all(|key_use| self.letter(self.bindings(chosen).key(key_use)) != Some(letter))
    }

    /// What is printed on the key. One of another script has a Latin letter too, and that is given.
    pub fn label(&self, key: KeyCode) -> String {
        match self.0.get(&key).filter(|&&typed| is_latin(typed)) {
            // The capital of ß is two letters.
            Some(typed) if typed.to_uppercase().count() == 1 => typed.to_uppercase().collect(),
            Some(typed) => typed.to_string(),
            None => us_label(key),
        }
    }
}

fn is_latin(typed: char) -> bool {
    typed < '\u{250}'
}

fn lower_case(typed: char) -> char {
    typed.to_lowercase().next().unwrap_or(typed)
}

/// `None` for a key that is the same on every layout.
fn us_character(key: KeyCode) -> Option<char> {
    let sign = US_SIGNS.iter().find(|(known, _)| *known == key).map(|&(_, sign)| sign);
    sign.or_else(|| us_label(key).parse().ok().map(lower_case))
}
