//! What the game holds, as phrases for a player.

pub(super) mod campaign;
pub(super) mod collection;
pub(super) mod daily;
mod rules;
pub(super) mod versus;

pub(super) use rules::*;
