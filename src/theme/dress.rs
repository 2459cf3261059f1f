//! An outfit rides on the palette, so that every drawer has it.

use std::{collections::BTreeMap, sync::LazyLock};

use bevy::color::{Luminance, Oklaba, color_difference::EuclideanDistance};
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
        let set = if self.is_dark() { &SNAKES.on_dark } else { &SNAKES.on_light };
        let [head, tail, first, second] = set[&outfit.snake.to_string()];
        // The second seat's colours are those of a mirror image, which is deadly.
        let gap = |other: &Skin| Oklaba::from(*other.head).distance(&Oklaba::from(*head));
        let farthest = self.snakes.into_iter().max_by(|one, other| gap(one).total_cmp(&gap(other)));
        dressed.snakes[1] = farthest.unwrap_or(self.snakes[1]);
        dressed.snakes[0] = Skin { head, tail };
        dressed.pattern_inks = [*first, *second];
        dressed
    }

    /// Only the first seat wears the outfit.
    pub fn look_of(&self, seat: usize) -> SnakeLook {
        if seat == 0 { self.outfit.snake } else { SnakeLook::default() }
    }
}
