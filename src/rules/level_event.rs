//! What a level's pieces have done, for sounds and effects.

use bevy::prelude::*;

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LevelEvent {
    DoorOpened,
    /// A switch or a plate has flipped the gates.
    GatesFlipped,
    ExitOpened,
    BossAttacks,
    BossBitten,
}
