//! The order in which intents are taken.

use bevy::prelude::*;

/// The way from a key to its effect, in `PreUpdate`.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum InputSet {
    /// Devices fill the [`Intents`](super::Intents).
    Read,
    /// They are looked at, before any is taken.
    Observe,
    /// A screen reader's requests are carried out.
    ScreenReader,
    /// Files that have been read in the background are opened.
    Files,
    /// What must not reach a menu is taken out.
    Guard,
    /// All of them wait, if the screen is about to change.
    Wait,
    /// Keys that work on every screen are taken.
    Shortcuts,
    /// A text box takes the keys that type.
    Typing,
    /// The screen takes what it has a use of its own for.
    Screen,
    /// Menus take what is meant for them.
    Menus,
    /// A game that is watched goes where it was sent.
    Playback,
    /// The game takes the rest.
    Game,
    /// What is on screen follows from all that.
    Route,
}
