//! Each world of the campaign has a palette for its boards, from `assets/themes/worlds`.

use std::sync::LazyLock;

use bevy::color::Mix;
use serde::Deserialize;
use toml_edit::DocumentMut;

use super::{COPPER, Hex, MEADOW, Palette, Theme};
use crate::rules::Biome;

/// The colours that only a world has.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Scenery {
    pub biome: Biome,
    /// Around the board.
    pub ground: Hex,
    /// Hollows and pools in the ground.
    pub patch: Hex,
    /// It must be near the floor's own colour, or it could be taken for a piece.
    pub floor_detail: Hex,
    pub wall_shade: Hex,
    pub wall_light: Hex,
    /// The way on the world's map.
    pub way: Hex,
    // The rest are for what stands around the board.
    pub plant: Hex,
    pub plant_shade: Hex,
    pub stone: Hex,
    pub stone_shade: Hex,
    pub bloom: Hex,
    pub glow: Hex,
}

impl Scenery {
    /// All that a board and its surroundings use.
    pub fn colours(&self) -> [Hex; 11] {
        let Self { ground, patch, floor_detail, wall_shade, wall_light, .. } = *self;
        let Self { plant, plant_shade, stone, stone_shade, bloom, glow, .. } = *self;
        [
            ground,
            patch,
            floor_detail,
            wall_shade,
            wall_light,
            plant,
            plant_shade,
            stone,
            stone_shade,
            bloom,
            glow,
        ]
    }
}

impl Theme {
    /// The palette for a board in this world. LCD and High contrast are chosen for a reason, so
    /// they stay as they are.
    pub(crate) fn palette_in(self, biome: Option<Biome>) -> &'static Palette {
        static PALETTES: LazyLock<[Palette; 6]> = LazyLock::new(|| {
            [
                (MEADOW, include_str!("../../assets/themes/worlds/garden.toml")),
                (MEADOW, include_str!("../../assets/themes/worlds/dunes.toml")),
                (COPPER, include_str!("../../assets/themes/worlds/marsh.toml")),
                (MEADOW, include_str!("../../assets/themes/worlds/glacier.toml")),
                (COPPER, include_str!("../../assets/themes/worlds/foundry.toml")),
                (COPPER, include_str!("../../assets/themes/worlds/caverns.toml")),
            ]
            .map(|(theme, world)| overlaid(theme, world).expect("a test reads every world"))
        });
        match (self, biome) {
            (Self::Copper | Self::Meadow, Some(biome)) => &PALETTES[biome as usize],
            _ => self.palette(),
        }
    }

    /// Each theme's palette and each world's, with its name.
    #[cfg(test)]
    pub(crate) fn all_palettes() -> impl Iterator<Item = (String, &'static Palette)> {
        let worlds =
            Biome::ALL.iter().map(|&it| (it.to_string(), Self::Copper.palette_in(Some(it))));
        Self::ALL.iter().map(|theme| (theme.to_string(), theme.palette())).chain(worlds)
    }
}

/// A theme's file, with a world's keys in place of its own.
fn overlaid(theme: &str, world: &str) -> Result<Palette, toml_edit::de::Error> {
    let mut keys: DocumentMut = theme.parse()?;
    keys.extend(world.parse::<DocumentMut>()?.into_table());
    toml_edit::de::from_document(keys)
}

impl Palette {
    /// What lies around the board.
    pub fn ground(&self) -> Hex {
        self.scenery.map_or(self.background, |scenery| scenery.ground)
    }

    /// For a picture of a world. A theme that keeps its own look gets quiet shades of its walls.
    pub fn scenery_for(&self, biome: Biome) -> Scenery {
        let shade = |part: f32| Hex(self.board.mix(&self.wall, part));
        self.scenery.unwrap_or_else(|| Scenery {
            biome,
            ground: self.board,
            patch: self.check,
            floor_detail: self.check,
            wall_shade: self.wall,
            wall_light: self.wall,
            way: self.wall,
            plant: shade(0.36),
            plant_shade: shade(0.24),
            stone: shade(0.3),
            stone_shade: shade(0.2),
            bloom: shade(0.42),
            glow: shade(0.5),
        })
    }
}
