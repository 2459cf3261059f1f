//! The sounds of a party round's walls and clock.

use bevy::prelude::*;

use crate::{music::Sound, window::scene::PartyNews};

pub(super) fn emit_sounds(mut news: MessageReader<PartyNews>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(news.read().filter_map(|news| match *news {
        // A crash and a pickup have theirs already.
        PartyNews::Label { .. } => None,
        PartyNews::WallsWarn => Some(Sound::Second(1)),
        PartyNews::WallsClose => Some(Sound::GatesFlipped),
        PartyNews::Second(0) => Some(Sound::TimeUp),
        PartyNews::Second(left) => Some(Sound::Second(left)),
    }));
}
