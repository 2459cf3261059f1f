//! One set of widgets for keyboard, mouse and pad.
//!
//! A page is a function of the game's state. When that changes the page is built anew, and the
//! focus goes back to where it was.

mod controls;
mod focus;
mod navigation;
mod page;
mod text;
mod toast;
mod unsaved;

use bevy::prelude::*;

pub(super) use controls::{cycle, on_or_off};
#[cfg(test)]
pub(super) use focus::Control;
#[cfg(test)]
pub(super) use navigation::neighbour_of;
pub(super) use navigation::{ActsOnPress, MenuSound};
pub(super) use page::{Page, Ui, column, row};
pub(super) use text::TextStyle;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        page::plugin,
        focus::plugin,
        navigation::plugin,
        toast::plugin,
        unsaved::plugin,
    ));
}
