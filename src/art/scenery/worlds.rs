//! Which art each world has.

use super::{caverns, dunes, foundry, garden, glacier, marsh, world_art::WorldArt};
use crate::rules::Biome;

pub(super) fn art_of(biome: Biome) -> &'static WorldArt {
    match biome {
        Biome::Garden => &garden::ART,
        Biome::Dunes => &dunes::ART,
        Biome::Marsh => &marsh::ART,
        Biome::Glacier => &glacier::ART,
        Biome::Foundry => &foundry::ART,
        Biome::Caverns => &caverns::ART,
    }
}
