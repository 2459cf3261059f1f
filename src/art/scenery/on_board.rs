//! A world's textures, on the floor and on the walls.

use bevy::prelude::*;

use super::{pen::Pen, world_art::WallCell, worlds::art_of};
use crate::{
    art::{Canvas, Drawer, Layer, Redraw, Scene, board::Walls, centre},
    rules::{Cell, Direction},
    theme::{Palette, Scenery},
};

/// The floor's own layer has no rims, so its detail is on the next.
pub(in crate::art) const DRAWERS: &[Drawer] = &[
    Drawer {
        name: "Floor detail",
        layer: Layer::Walls,
        redraw: Redraw::WithBoard,
        draw: draw_floor_detail,
    },
    Drawer {
        name: "Wall texture",
        layer: Layer::Walls,
        redraw: Redraw::WithBoard,
        draw: |canvas, scene| {
            if texture_inks(canvas, scene.palette).is_some() {
                draw_wall_texture(canvas, &Walls::of(scene), scene.palette);
            }
        },
    },
];

/// On smaller cells a texture is only noise.
const LEAST_CELL_PIXELS: f32 = 9.0;
/// Of the corners where four cells meet.
const SHARE_WITH_DETAIL: f32 = 0.13;

/// If this board is in a world, and is large enough to show it.
pub(in crate::art) fn texture_inks<'a>(
    canvas: &Canvas,
    palette: &'a Palette,
) -> Option<&'a Scenery> {
    palette.scenery.as_ref().filter(|_| canvas.has_pixels(LEAST_CELL_PIXELS))
}

/// Pieces lie in the middles of cells, so these marks keep to the corners.
fn draw_floor_detail(canvas: &mut Canvas, scene: &Scene) {
    let Some(inks) = texture_inks(canvas, scene.palette) else { return };
    let walls = Walls::of(scene);
    let IRect { min, max } = scene.floor().as_irect();
    for (x, y) in (min.y + 1..max.y).flat_map(|y| (min.x + 1..max.x).map(move |x| (x, y))) {
        let around = [(y - 1, x - 1), (y - 1, x), (y, x - 1), (y, x)];
        let is_clear = around.iter().all(|&(row, column)| !walls.contains(Cell::new(row, column)));
        let mut pen = Pen::new(canvas, inks, ivec2(x, y), ivec2(x, y).as_vec2());
        if is_clear && pen.happens(SHARE_WITH_DETAIL) {
            (art_of(inks.biome).floor_detail)(&mut pen);
        }
    }
}

pub(super) fn draw_wall_texture(canvas: &mut Canvas, walls: &Walls, palette: &Palette) {
    let Some(inks) = texture_inks(canvas, palette) else { return };
    for &cell in &walls.cells {
        let [up, right, down, left] = Direction::ALL.map(|side| walls.has(cell, side));
        let mut pen = Pen::new(canvas, inks, ivec2(cell.column, cell.row), centre(cell));
        (art_of(inks.biome).wall)(
            &mut pen,
            WallCell { colour: palette.wall, up, right, down, left },
        );
    }
}
