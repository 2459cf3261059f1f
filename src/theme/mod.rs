//! Palettes, read from the files in `assets/themes`.

mod dress;
mod outfit;
#[cfg(test)]
pub(crate) mod tests;
mod worlds;

use std::{fmt, str::FromStr, sync::LazyLock};

use bevy::color::{Color, Srgba};
use serde::Deserialize;

pub(crate) use dress::SeatLook;
pub(crate) use outfit::{Cosmetic, FoodLook, Outfit, SnakeLook};
pub(crate) use worlds::Scenery;

use crate::{
    locale::phrase,
    rules::{MOST_SNAKES, Mode, ParseError},
};

const COPPER: &str = include_str!("../../assets/themes/copper.toml");
const MEADOW: &str = include_str!("../../assets/themes/meadow.toml");

/// One of the game's looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// A copper snake on slate.
    Copper,
    /// A light, green board.
    Meadow,
    /// A phone's green-grey screen, with chunky pixels and stepwise motion.
    Lcd,
    /// Bright shapes on black.
    HighContrast,
}

impl Theme {
    /// Every theme, in menu order.
    pub const ALL: &[Self] = &[Self::Copper, Self::Meadow, Self::Lcd, Self::HighContrast];

    /// The theme for a player who has not chosen one.
    pub(crate) fn for_mode(mode: Option<Mode>) -> Self {
        if mode == Some(Mode::Pocket) { Self::Lcd } else { Self::Copper }
    }

    pub(crate) fn palette(self) -> &'static Palette {
        static PALETTES: LazyLock<[Palette; 4]> = LazyLock::new(|| {
            [
                COPPER,
                MEADOW,
                include_str!("../../assets/themes/lcd.toml"),
                include_str!("../../assets/themes/high-contrast.toml"),
            ]
            .map(|text| toml_edit::de::from_str(text).expect("a test reads every theme"))
        });
        &PALETTES[self as usize]
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Copper => "copper",
            Self::Meadow => "meadow",
            Self::Lcd => "lcd",
            Self::HighContrast => "high-contrast",
        })
    }
}

impl FromStr for Theme {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        crate::text::find_named(Self::ALL.iter().copied(), &text.trim().replace([' ', '_'], "-"))
            .ok_or_else(|| ParseError::new(text, phrase!("error-not-theme")))
    }
}

/// What a theme's file holds.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Palette {
    pub style: Style,

    pub background: Hex,
    /// Buttons and cards.
    pub surface: Hex,
    pub text: Hex,
    pub faint_text: Hex,
    /// Titles, and whatever has the focus.
    pub accent: Hex,
    /// Text on the accent.
    pub accent_text: Hex,

    pub board: Hex,
    /// Every other cell of the board.
    pub check: Hex,
    pub wall: Hex,
    pub food: Hex,
    pub leaf: Hex,
    pub bonus: Hex,
    pub poison: Hex,
    /// Pairs take these in turn. None may be like food or poison.
    pub portals: [Hex; 3],
    pub eye: Hex,
    pub pupil: Hex,
    /// See [`skin`](Self::skin).
    pub snakes: [Skin; MOST_SNAKES],
    /// Only a world's palette has it.
    pub scenery: Option<Scenery>,
    /// See [`dressed`](Self::dressed).
    #[serde(skip)]
    pub outfit: Outfit,
    /// For the pattern of the outfit's snake.
    #[serde(skip)]
    pub outfit_inks: [Color; 2],
    /// See [`seated`](Self::seated).
    #[serde(skip)]
    pub seats: Vec<SeatLook>,
}

impl Palette {
    pub fn skin(&self, seat: usize) -> Skin {
        self.snakes[self.skin_number(seat)]
    }

    /// Which of the eight skins a seat has. Each has a mark of its own too.
    pub fn skin_number(&self, seat: usize) -> usize {
        self.seats.get(seat).map_or(seat, |look| look.colour) % MOST_SNAKES
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Style {
    /// Round shapes that glide.
    Smooth,
    /// Square dots that move a cell at a time.
    Pixels,
}

/// A snake's colour runs from head to tail.
#[derive(Clone, Copy, Deserialize)]
pub(crate) struct Skin {
    pub head: Hex,
    pub tail: Hex,
}

/// A colour written as `#rrggbb`.
#[derive(Clone, Copy, Deserialize, bevy::prelude::Deref)]
#[serde(try_from = "String")]
pub(crate) struct Hex(pub Color);

impl TryFrom<String> for Hex {
    type Error = bevy::color::HexColorError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Ok(Self(Srgba::hex(text)?.into()))
    }
}
