//! A window manager that takes a shortcut, such as Alt+Tab, can swallow the release of Alt too.
//! winit knows when that has happened, and Bevy does not pass it on.

use bevy::{prelude::*, winit::RawWinitWindowEvent};
use winit::event::WindowEvent;

use crate::input::{HeldModifiers, InputSet, Modifier};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, release_modifiers.after(InputSet::Read));
}

fn release_modifiers(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut held: ResMut<HeldModifiers>,
) {
    let states = events.read().filter_map(|raw| match raw.event {
        WindowEvent::ModifiersChanged(modifiers) => Some(modifiers.state()),
        _ => None,
    });
    if let Some(state) = states.last() {
        held.retain(|modifier| match modifier {
            Modifier::Shift => state.shift_key(),
            Modifier::Command => state.control_key() || state.super_key(),
            Modifier::Alt => state.alt_key(),
            Modifier::AltGraph => true,
        });
    }
}
