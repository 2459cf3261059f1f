//! The state of play.

use bevy::prelude::*;

/// Where the game in hand stands.
#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// There is no game.
    #[default]
    Idle,
    /// The board waits for the first direction.
    Ready,
    /// A moment to get ready before the clock runs.
    Countdown,
    /// The clock runs.
    Running,
    /// The player has stopped the clock.
    Paused,
    /// The game has ended.
    Over,
    /// A puzzle is being played, one step a key. It is never ready, running or paused.
    Untimed,
}
