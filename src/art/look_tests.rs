//! A look must differ from every other, and never pass for something else.

use std::collections::HashSet;

use bevy::{color::color_difference::EuclideanDistance, prelude::*};

use super::{figure::Figure, spine::Spine, testing::on_level, *};
use crate::{
    rules::{Cell, Direction},
    theme::{Cosmetic, FoodLook, Outfit, Palette, SnakeLook, Style, Theme, tests::contrast},
};

fn dressed(theme: Theme, snake: SnakeLook) -> Palette {
    theme.palette().dressed(Outfit { snake, ..default() })
}

#[test]
fn looks_differ_in_every_theme_and_not_by_colour_alone() {
    let snakes = SnakeLook::ALL.iter().copied().map(Cosmetic::Snake);
    let looks = Vec::from_iter(snakes.chain(FoodLook::ALL.iter().copied().map(Cosmetic::Food)));
    for theme in Theme::ALL {
        let picture = |&it| look(it, false, theme.palette(), UVec2::new(120, 50)).to_rgba();
        assert_eq!(
            HashSet::<_>::from_iter(looks.iter().map(picture)).len(),
            looks.len(),
            "{theme}"
        );
    }
    let shape = |&snake| {
        let mut canvas = Canvas::new(30.0);
        emblem::draw_posed(
            &mut canvas,
            &dressed(Theme::Copper, snake),
            0,
            Cell::new(0, 0),
            "RRRRR",
        );
        Vec::from_iter(canvas.vertices.iter().map(|it| (it.at * 100.0).as_ivec2()))
    };
    assert_eq!(
        HashSet::<_>::from_iter(SnakeLook::ALL.iter().map(shape)).len(),
        SnakeLook::ALL.len()
    );
}

#[test]
fn a_mirror_image_never_has_the_colour_of_the_snake() {
    for (theme, palette) in Theme::all_palettes().filter(|(_, it)| it.style == Style::Smooth) {
        for &snake in SnakeLook::ALL {
            let palette = palette.dressed(Outfit { snake, ..default() });
            let [own, image] = [0, 1].map(|it| Oklaba::from(*palette.skin(it).head));
            assert!(own.distance(&image) > 0.15, "{snake} in {theme}");
        }
    }
}

#[test]
fn every_hue_of_the_rainbow_stands_out_from_the_board() {
    for (theme, palette) in Theme::all_palettes() {
        let palette = palette.dressed(Outfit { snake: SnakeLook::Rainbow, ..default() });
        let spine = Spine::along(Cell::new(0, 0), &[Direction::Right; 20]);
        let figure = Figure { spine, seat: 0, palette: &palette, bulges: Vec::new() };
        for place in (0..80_u8).map(|it| f32::from(it) / 4.0) {
            assert!(
                contrast(figure.colour(place).into(), *palette.check) >= 3.0,
                "{theme} at {place}"
            );
        }
    }
}

#[test]
fn no_food_has_the_colour_of_poison_or_a_bonus() {
    for (_, palette) in Theme::all_palettes().filter(|(_, it)| it.style == Style::Smooth) {
        for &food in FoodLook::ALL {
            let (palette, mut canvas) =
                (palette.dressed(Outfit { food, ..default() }), Canvas::new(30.0));
            foods::draw(&mut canvas, Vec2::ZERO, 1.0, &palette);
            let has = |ink: Color| canvas.vertices.iter().any(|it| it.colour == ink.to_linear());
            assert!(has(*palette.food) && !has(*palette.poison) && !has(*palette.bonus), "{food}");
            assert!(canvas.vertices.iter().all(|it| it.at.abs().max_element() < 0.55), "{food}");
        }
    }
}

#[test]
fn a_pattern_never_reaches_across_the_board_where_the_body_jumps() {
    let mut game = on_level("edges: wrap\nlength: 6\n.......>.\n.........");
    (0..4).for_each(|_| game.step());
    for (&snake, glide) in
        SnakeLook::ALL.iter().flat_map(|it| [0.1, 0.5, 0.9].map(|glide| (it, glide)))
    {
        let (palette, animation) =
            (dressed(Theme::Copper, snake), AnimationState { glide, ..default() });
        let mut canvas = Canvas::new(30.0);
        let scene = Scene::new(game.view(), &palette, &animation);
        Figure::of(&scene, game.view().snake(), 0).draw_body(&mut canvas, false);
        let width = |corners: &[u32; 3]| {
            let [a, b, c] = corners.map(|it| canvas.vertices[it as usize].at.x);
            a.max(b).max(c) - a.min(b).min(c)
        };
        assert!(canvas.triangles.iter().all(|it| width(it) < 5.0), "{snake} at {glide}");
    }
}
