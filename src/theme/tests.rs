//! Every palette must be easy to read.

use bevy::color::{Luminance, Oklaba, color_difference::EuclideanDistance};

use super::*;
use crate::rules::Biome;

/// The contrast ratio of WCAG 2.
pub(crate) fn contrast(one: Color, other: Color) -> f32 {
    let [one, other] = [one, other].map(|colour| colour.to_linear().luminance() + 0.05);
    one.max(other) / one.min(other)
}

fn gap(one: Hex, other: Hex) -> f32 {
    Oklaba::from(*one).distance(&Oklaba::from(*other))
}

fn world(biome: Biome) -> &'static Palette {
    Theme::Copper.palette_in(Some(biome))
}

#[test]
fn text_is_legible_in_every_theme_and_world() {
    for (name, palette) in Theme::all_palettes() {
        assert!(contrast(*palette.accent_text, *palette.accent) >= 4.5, "{name}");
        for ink in [palette.text, palette.faint_text, palette.accent] {
            for paper in [palette.background, palette.surface, palette.board] {
                assert!(contrast(*ink, *paper) >= 4.5, "{name}: {:?} on {:?}", *ink, *paper);
            }
        }
    }
}

#[test]
fn pieces_stand_out_from_the_board_in_every_theme_world_and_outfit() {
    for (name, palette) in Theme::all_palettes() {
        for &snake in SnakeLook::ALL {
            let palette = palette.dressed(Outfit { snake, ..Outfit::default() });
            let snakes = palette.snakes.iter().flat_map(|skin| [skin.head, skin.tail]);
            let others = [palette.food, palette.bonus, palette.poison, palette.wall];
            for piece in snakes.chain(others).chain(palette.portals) {
                for floor in [palette.board, palette.check] {
                    assert!(contrast(*piece, *floor) >= 3.0, "{name}, {snake}: {:?}", *piece);
                }
            }
        }
    }
}

#[test]
fn a_floors_detail_is_far_fainter_than_any_piece() {
    for &biome in Biome::ALL.iter() {
        let (palette, scenery) = (world(biome), world(biome).scenery.unwrap());
        assert_eq!(scenery.biome, biome);
        for floor in [palette.board, palette.check] {
            assert!(contrast(*scenery.floor_detail, *floor) < 1.5, "{biome}");
        }
    }
}

#[test]
fn no_two_worlds_are_alike_in_floor_and_walls() {
    for (place, &one) in Biome::ALL.iter().enumerate() {
        for &other in &Biome::ALL[..place] {
            let floors = gap(world(one).board, world(other).board);
            let walls = gap(world(one).wall, world(other).wall);
            assert!(floors > 0.03 && floors + walls > 0.12, "{one} and {other}");
        }
    }
}

#[test]
fn high_contrast_and_lcd_are_the_same_in_every_world() {
    for &theme in Theme::ALL {
        let is_kept = |&biome| std::ptr::eq(theme.palette_in(Some(biome)), theme.palette());
        let keeps = matches!(theme, Theme::HighContrast | Theme::Lcd);
        assert!(Biome::ALL.iter().all(|biome| is_kept(biome) == keeps), "{theme}");
    }
}
