//! Key presses become intents.
//!
//! `ButtonInput` forgets the order of presses within a frame, so the messages are read instead.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::{Action, Device, InputSet, Intent, Intents};
use crate::{
    profile::{Bindings, KeyUse, Settings},
    rules::Direction,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_keys.in_set(InputSet::Read));
}

pub(super) fn read_keys(
    mut messages: MessageReader<KeyboardInput>,
    mut intents: ResMut<Intents>,
    mut shift: Local<bool>,
    settings: Res<Settings>,
) {
    for message in messages.read() {
        if matches!(message.key_code, KeyCode::ShiftLeft | KeyCode::ShiftRight) {
            *shift = message.state.is_pressed();
        }
        if !message.state.is_pressed() {
            continue;
        }
        let key = message.key_code;

        let mut intent = meaning(key, *shift, &settings.keys);
        intent.key = Some(key);
        intent.text = message.text.as_deref().unwrap_or_default().to_owned();

        if !message.repeat {
            intents.repeating = Some(key);
        } else if intents.repeating == Some(key) {
            intent.action = match intent.action {
                Action::Steer(direction) => Action::Navigate(direction),
                moves @ (Action::Navigate(_) | Action::Tab(_)) => moves,
                _ => Action::Other,
            };
        } else {
            continue;
        }
        intents.push(intent);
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
        (None, KeyCode::F11) => Action::Fullscreen,
        (None, _) => Action::Other,
    };
    Intent::new(action, Device::Keyboard)
}
