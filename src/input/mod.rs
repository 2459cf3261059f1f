//! Keys and pads become one queue of intents, which menus and games take from in turn.

mod intent;
mod keyboard_layout;
mod keys;
mod pads;
mod set;

use bevy::{input::InputSystems, prelude::*, time::check_delayed_command_queues};

pub(crate) use intent::{Action, Device, Intent, Intents, KEY_PAIRS, Shortcut};
pub(crate) use keyboard_layout::KeyboardLayout;
pub(crate) use keys::{HeldModifiers, Modifier};
pub(crate) use pads::{RESTART_BUTTON, STICK_THRESHOLD, clear_direction, held_action};
pub(crate) use set::InputSet;

pub(crate) fn plugin(app: &mut App) {
    use InputSet::*;

    // Before the frame's state transition, so that a key takes effect in the frame it is read.
    let before_use = (Read, Observe, ScreenReader, Files, Guard, Wait).chain();
    let sets = (before_use, Shortcuts, Typing, Screen, Menus, Playback, Game, Route).chain();
    app.configure_sets(PreUpdate, sets.after(InputSystems).after(check_delayed_command_queues));
    app.init_resource::<Intents>().add_plugins((keys::plugin, pads::plugin));
}
