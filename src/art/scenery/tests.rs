//! Scenery must be seen, and must never be taken for a part of the game.

use std::collections::HashSet;

use bevy::prelude::*;

use super::*;
use crate::{
    art::{
        Canvas, Picture, bounds, centre,
        testing::{drawn_by, on_level},
    },
    levels::CampaignStop,
    rules::{Biome, Boss, Cell, Objective, Simulation, Wall},
    theme::Theme,
};

/// Its walls have every shape: ends, bends, crossings, a thick part, and one that stands alone.
fn walled_game() -> Simulation {
    let board = ".>............ .####..#..###. .#.....#..###. .#..#.###..... .......#...... \
                 .............. .............. .............. ..............";
    on_level(&board.replace(' ', "\n"))
}

fn drawn(name: &str, game: &Simulation, theme: Theme, biome: Biome) -> Canvas {
    drawn_by(name, game, theme.palette_in(Some(biome)), 40.0)
}

#[test]
fn a_walls_texture_is_on_every_wall_and_on_no_open_cell() {
    let game = walled_game();
    let mut walls = game.view().cells_with::<Wall>();
    walls.retain(|&cell| game.view().rules().size.contains(cell));
    for biome in Biome::ALL {
        let texture = drawn("Wall texture", &game, Theme::Copper, biome).vertices;
        let is_within =
            |at: Vec2, cell: Cell, reach| (at - centre(cell)).abs().max_element() < reach;
        assert!(
            texture.iter().all(|it| walls.iter().any(|&wall| is_within(it.at, wall, 0.55))),
            "{biome}"
        );
        assert!(
            walls.iter().all(|&wall| texture.iter().any(|it| is_within(it.at, wall, 0.4))),
            "{biome}"
        );
    }
}

#[test]
fn a_floors_detail_has_one_faint_colour_and_keeps_off_the_middles_of_cells() {
    for biome in Biome::ALL {
        let detail = drawn("Floor detail", &walled_game(), Theme::Copper, biome).vertices;
        let ink = Theme::Copper.palette_in(Some(biome)).scenery.unwrap().floor_detail.to_linear();
        assert!(!detail.is_empty(), "{biome}");
        for vertex in detail {
            assert_eq!(vertex.colour.with_alpha(1.0), ink, "{biome}");
            assert!(vertex.at.distance(vertex.at.floor() + 0.5) > 0.35, "{biome} at {}", vertex.at);
        }
    }
}

#[test]
fn high_contrast_and_lcd_have_no_texture_and_no_scenery_around_the_board() {
    let game = walled_game();
    let board = bounds(game.view().rules().size);
    for &theme in Theme::ALL {
        let mut around = Canvas::new(40.0);
        draw_surroundings(
            &mut around,
            board.inflate(3.0),
            board,
            theme.palette_in(Some(Biome::Dunes)),
        );
        let [floor, walls] =
            ["Floor detail", "Wall texture"].map(|it| drawn(it, &game, theme, Biome::Dunes));
        let is_plain = matches!(theme, Theme::HighContrast | Theme::Lcd);
        assert_eq!(
            [around, floor, walls].map(|it| it.triangles.is_empty()),
            [is_plain; 3],
            "{theme}"
        );
    }
}

#[test]
fn scenery_stays_in_its_view_and_costs_no_more_around_a_vast_board() {
    for (biome, side) in Biome::ALL.into_iter().flat_map(|it| [(it, 16.0), (it, 128.0)]) {
        let (board, mut canvas) = (Rect::new(0.0, 0.0, side, side), Canvas::new(600.0 / side));
        let view = board.inflate(side / 4.0);
        draw_surroundings(&mut canvas, view, board, Theme::Copper.palette_in(Some(biome)));
        let mut corners =
            canvas.triangles.iter().flatten().map(|&it| canvas.vertices[it as usize].at);
        assert!(corners.all(|at| view.inflate(0.001).contains(at)), "{biome}");
        assert!(
            (1000..60_000).contains(&canvas.triangles.len()),
            "{biome}: {}",
            canvas.triangles.len()
        );
    }
}

#[test]
fn worlds_are_told_apart_by_their_shapes_in_every_theme() {
    for theme in Theme::ALL {
        let pictures = Biome::ALL.map(|it| vignette(it, theme.palette(), uvec2(90, 40)));
        assert_eq!(
            HashSet::<_>::from_iter(pictures.iter().map(Picture::to_rgba)).len(),
            6,
            "{theme}"
        );
    }
}

#[test]
fn the_boss_on_a_map_is_the_one_in_its_worlds_last_level() {
    let fought = CampaignStop::all()
        .filter(|it| it.is_boss())
        .map(|it| it.level().setup(0).level.objective());
    assert_eq!(Vec::from_iter(fought), Boss::ALL.map(|boss| Some(Objective::Boss(boss))));
}
