//! Key presses become intents.
//!
//! `ButtonInput` forgets the order of presses within a frame, so the messages are read instead.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    platform::collections::HashMap,
    prelude::*,
};

use super::{Action, Device, InputSet, Intent, Intents, KeyboardLayout, Shortcut};
use crate::{
    profile::{Bindings, KeyUse, Settings},
    rules::Direction,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyboardLayout>().init_resource::<HeldModifiers>();
    app.add_systems(PreUpdate, read_keys.in_set(InputSet::Read));
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Modifier {
    Shift,
    /// Ctrl, or Cmd.
    Command,
    Alt,
    /// It gives a key another character.
    AltGraph,
}

impl Modifier {
    fn of(message: &KeyboardInput) -> Option<Self> {
        use KeyCode::*;

        match (&message.logical_key, message.key_code) {
            (Key::AltGraph, _) => Some(Self::AltGraph),
            (Key::Control | Key::Super, _)
            | (_, ControlLeft | ControlRight | SuperLeft | SuperRight) => Some(Self::Command),
            (Key::Alt, _) | (_, AltLeft | AltRight) => Some(Self::Alt),
            (_, ShiftLeft | ShiftRight) => Some(Self::Shift),
            _ => None,
        }
    }
}

#[derive(Resource, Default)]
pub(crate) struct HeldModifiers(HashMap<KeyCode, Modifier>);

impl HeldModifiers {
    /// Lets go of those that the system says are not down.
    pub fn retain(&mut self, is_down: impl Fn(Modifier) -> bool) {
        self.0.retain(|_, &mut modifier| is_down(modifier));
    }

    fn has(&self, modifier: Modifier) -> bool {
        self.0.values().any(|&held| held == modifier)
    }
}

pub(super) fn read_keys(
    mut messages: MessageReader<KeyboardInput>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut intents: ResMut<Intents>,
    mut layout: ResMut<KeyboardLayout>,
    mut held: ResMut<HeldModifiers>,
    settings: Res<Settings>,
) {
    for message in messages.read() {
        let key = message.key_code;
        held.0.remove(&key);
        if !message.state.is_pressed() {
            continue;
        }
        if let Key::Character(text) = &message.logical_key
            && let Ok(typed) = text.parse()
            && held.0.values().all(|&modifier| modifier == Modifier::Command)
            && layout.differs(key, typed)
        {
            layout.learn(key, typed);
        }

        let bindings = layout.bindings(&settings.keys);
        let mut intent = intent_of(message, &held, &bindings, &layout);
        // One that has been bound to something is a key like any other.
        let modifier = Modifier::of(message).filter(|_| bindings.use_of(key).is_none());
        held.0.extend(modifier.map(|modifier| (key, modifier)));

        if !message.repeat {
            intents.repeating = Some(key);
        } else if intents.repeating == Some(key) {
            intent.is_repeat = true;
            // A held key that is bound to one of these must not go on as the letter that it is.
            if matches!(intent.action, Action::Restart | Action::Mute | Action::Pause) {
                (intent.shortcut, intent.key) = (None, None);
            }
            intent.action = match intent.action {
                Action::Steer(direction) => Action::Navigate(direction),
                moves @ (Action::Navigate(_) | Action::Tab(_) | Action::Scroll(_)) => moves,
                _ => Action::Other,
            };
        } else {
            continue;
        }
        intents.push(intent);
    }
    // After Alt+Tab, it is another window that sees Alt let go.
    if focus_losses.read().count() > 0 {
        held.0.clear();
    }
}

fn intent_of(
    message: &KeyboardInput,
    held: &HeldModifiers,
    bindings: &Bindings,
    layout: &KeyboardLayout,
) -> Intent {
    let (key, text) = (message.key_code, message.text.as_deref().unwrap_or_default().to_owned());
    let shift = held.has(Modifier::Shift);
    let chord = Intent::new(Action::Other, Device::Keyboard);
    match (held.has(Modifier::Command), held.has(Modifier::Alt)) {
        (false, false) if held.has(Modifier::AltGraph) => Intent { text, ..chord },
        (false, false) => {
            let shortcut = layout.letter(key).map(Shortcut::Plain);
            Intent { key: Some(key), text, shortcut, ..meaning(key, shift, bindings) }
        }
        (true, false) => {
            let shortcut = if shift { Shortcut::CommandShift } else { Shortcut::Command };
            Intent { shortcut: layout.letter(key).map(shortcut), ..chord }
        }
        // A Mac types with Option, and Windows with Ctrl and Alt together.
        (false, true) if cfg!(target_os = "macos") => Intent { text, ..chord },
        (true, true) if cfg!(windows) => Intent { text, ..chord },
        _ => chord,
    }
}

fn meaning(key: KeyCode, shift: bool, bindings: &Bindings) -> Intent {
    let action = match (bindings.use_of(key), key) {
        (Some(KeyUse::Steer { set, direction }), _) => {
            return Intent::new(Action::Steer(direction), Device::Keys(set));
        }
        (Some(KeyUse::Pause), _) => Action::Pause,
        (Some(KeyUse::Restart), _) => Action::Restart,
        (Some(KeyUse::Mute), _) => Action::Mute,
        (None, KeyCode::ArrowUp) => Action::Navigate(Direction::Up),
        (None, KeyCode::ArrowRight) => Action::Navigate(Direction::Right),
        (None, KeyCode::ArrowDown) => Action::Navigate(Direction::Down),
        (None, KeyCode::ArrowLeft) => Action::Navigate(Direction::Left),
        (None, KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space) => Action::Confirm,
        (None, KeyCode::Escape) => Action::Back,
        (None, KeyCode::Tab) => Action::Tab(if shift { -1 } else { 1 }),
        (None, KeyCode::PageUp) => Action::Scroll(-1),
        (None, KeyCode::PageDown) => Action::Scroll(1),
        (None, KeyCode::F11) => Action::Fullscreen,
        (None, _) => Action::Other,
    };
    Intent::new(action, Device::Keyboard)
}
