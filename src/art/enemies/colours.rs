//! Each boss's colours. It has one set for dark floors and one for light.

use bevy::prelude::*;

use crate::{
    rules::Boss,
    theme::{Hex, Palette, Skin},
};

pub(super) const DARK: Color = Color::srgb(0.07, 0.08, 0.1);
pub(super) const GOLD: Color = Color::srgb(1.0, 0.82, 0.2);

#[derive(Clone, Copy)]
pub(super) struct Colours {
    pub skin: Skin,
    /// Horns, spines and the like.
    pub trim: Color,
    /// The seat whose pattern it has.
    pub seat: usize,
}

impl Colours {
    pub fn of(boss: Boss, palette: &Palette) -> Self {
        // Head, tail and trim.
        let (on_dark, on_light, seat) = match boss {
            Boss::Bramble => ([0x8fd65a, 0x55a845, 0xffd9e4], [0x2f7a2c, 0x1f5a24, 0x7a2742], 2),
            Boss::Sidewinder => ([0xf2e2b8, 0xc9b283, 0xff8f6b], [0x57506b, 0x3b354d, 0x8a3b12], 3),
            Boss::Spitter => ([0xc98cff, 0x9a62e0, 0xc8f542], [0x7b35b8, 0x56228a, 0x3f6b00], 2),
            Boss::Charger => ([0x8fd3ff, 0x5a9ef0, 0xffffff], [0x1d5f9e, 0x164577, 0x0d2238], 3),
            Boss::Ironback => ([0xc4ccd4, 0x8d99a6, 0xff8a3d], [0x515b66, 0x39414a, 0xa83a00], 1),
            Boss::King => ([0x4fd6b8, 0x2fa38f, 0xffa552], [0x0f6b5e, 0x0b4d46, 0xa3480a], 0),
        };
        let [head, tail, trim] = if palette.is_dark() { on_dark } else { on_light }.map(colour);
        Self { skin: Skin { head: Hex(head), tail: Hex(tail) }, trim, seat }
    }

    /// It has the second seat's colours, which are unlike the player's in any outfit.
    pub fn of_rival(palette: &Palette) -> Self {
        Self { skin: palette.skin(1), trim: *palette.text, seat: 1 }
    }
}

fn colour(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theme::{Style, Theme, tests::contrast};

    #[test]
    fn bosses_stand_out_from_the_floor_in_every_theme_and_world() {
        for (theme, palette) in Theme::all_palettes().filter(|it| it.1.style == Style::Smooth) {
            let colours = Boss::ALL.map(|boss| Colours::of(boss, palette));
            for ink in colours.iter().flat_map(|it| [*it.skin.head, *it.skin.tail, it.trim]) {
                assert!(contrast(ink, *palette.board) >= 3.0, "{theme}: {ink:?}");
            }
        }
    }
}
