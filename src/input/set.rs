//! The order in which intents are taken.

use bevy::prelude::*;

/// The way from a key to its effect, in `PreUpdate`.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum InputSet {
    /// Devices fill the [`Intents`](super::Intents).
    Read,
    /// Files that have been read in the background are opened.
    Files,
    /// What must not reach a menu is taken out.
    Guard,
    /// Keys that work on every screen are taken.
    Shortcuts,
    /// A text box, or a key being rebound, takes everything.
    Typing,
    /// Menus take what is meant for them.
    Menus,
    /// A game that is watched goes where it was sent.
    Transport,
    /// The game takes the rest.
    Game,
}
