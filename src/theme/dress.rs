//! The player's outfit and the looks of a match's seats. The palette holds them, since every drawer
//! has that.

use std::{collections::BTreeMap, sync::LazyLock};

use bevy::color::{Color, Luminance, Mix, Oklaba, color_difference::EuclideanDistance};
use serde::Deserialize;

use super::{Hex, Outfit, Palette, Skin, SnakeLook, Style};

/// Head, tail, and the pattern's two.
type Colours = BTreeMap<String, [Hex; 4]>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SnakeColours {
    on_dark: Colours,
    on_light: Colours,
}

static SNAKES: LazyLock<SnakeColours> = LazyLock::new(|| {
    toml_edit::de::from_str(include_str!("../../assets/themes/snakes.toml"))
        .expect("a test reads it")
});

/// How one snake of a match is drawn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct SeatLook {
    pub colour: usize,
    pub snake: SnakeLook,
}

impl SeatLook {
    /// With the mark that goes with its colour.
    pub fn plain(colour: usize) -> Self {
        Self { colour, snake: SnakeLook::default() }
    }
}

impl Palette {
    pub fn is_dark(&self) -> bool {
        self.board.luminance() < 0.2
    }

    /// For a theme's own palette.
    pub fn dressed(&self, outfit: Outfit) -> Self {
        let mut dressed = Self { outfit, ..self.clone() };
        if outfit.snake == SnakeLook::default() || self.style == Style::Pixels {
            return dressed;
        }
        let [head, tail, first, second] = self.colours_of(outfit.snake);
        // The second seat's colours are those of a mirror image, which is deadly.
        let gap = |other: &Skin| Oklaba::from(*other.head).distance(&Oklaba::from(*head));
        let farthest =
            self.snakes.into_iter().take(4).max_by(|one, other| gap(one).total_cmp(&gap(other)));
        dressed.snakes[1] = farthest.unwrap_or(self.snakes[1]);
        dressed.snakes[0] = Skin { head, tail };
        dressed.outfit_inks = [*first, *second];
        dressed
    }

    fn colours_of(&self, look: SnakeLook) -> [Hex; 4] {
        let set = if self.is_dark() { &SNAKES.on_dark } else { &SNAKES.on_light };
        set[&look.to_string()]
    }

    /// For a match, in which each snake has its seat's colour and its player's pattern.
    pub fn seated(self, seats: Vec<SeatLook>) -> Self {
        Self { seats, ..self }
    }

    /// Outside a match, only the first seat wears the outfit.
    pub fn look_of(&self, seat: usize) -> SnakeLook {
        let outfit = if seat == 0 { self.outfit.snake } else { SnakeLook::default() };
        self.seats.get(seat).map_or(outfit, |look| look.snake)
    }

    /// For a snake that can be earned. In a match they are a shade and a tint of the seat's colour.
    pub fn pattern_inks(&self, seat: usize) -> [Color; 2] {
        let Some(look) = self.seats.get(seat).filter(|look| look.snake != SnakeLook::default())
        else {
            return self.outfit_inks;
        };
        let ([.., first, second], skin) = (self.colours_of(look.snake), *self.skin(seat).head);
        let (shade, tint) = (skin.mix(&Color::BLACK, 0.62), skin.mix(&Color::WHITE, 0.75));
        if first.luminance() < second.luminance() { [shade, tint] } else { [tint, shade] }
    }
}
