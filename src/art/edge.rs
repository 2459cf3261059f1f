//! The side of the board: an unbroken bar where it is deadly, and posts where a snake can pass.

use bevy::{platform::collections::HashSet, prelude::*};

use super::{
    Canvas, Drawer, Layer, Redraw, Scene,
    board::{block, roundness},
};
use crate::rules::{Cell, Edges, Wall};

pub(super) const EDGE: Drawer =
    Drawer { name: "Edge", layer: Layer::Edge, redraw: Redraw::WithBoard, draw: draw_edge };

/// The thickness of the border, in cells.
pub(crate) const FRAME: f32 = 0.2;
const LEAST_FRAME_PIXELS: f32 = 3.0;

fn draw_edge(canvas: &mut Canvas, scene: &Scene) {
    let (size, wraps) = (scene.board().size(), scene.game.rules().edges == Edges::Wrap);
    let thickness = (FRAME / canvas.pixel).max(LEAST_FRAME_PIXELS).round() * canvas.pixel;
    let (colour, radius) = (*scene.palette.wall, thickness * roundness(scene));
    let walls = HashSet::<Cell>::from_iter(scene.game.cells_with::<Wall>());
    for (along, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
        let (length, depth) = (size.dot(along), size.dot(across));
        let point = |place: f32, inward: f32| along * place + across * inward;
        let is_wall = |at: Vec2| walls.contains(&Cell::new(at.y as i32, at.x as i32));
        // A wall at either end of a row closes both.
        let is_open =
            |place| wraps && [0.0, depth - 1.0].iter().all(|&it| !is_wall(point(place, it)));
        let lanes = Vec::from_iter((0..length as u32).map(|place| is_open(place as f32)));

        for (side, outward) in [(0.0, -thickness), (depth, thickness)] {
            let mut from = 0.0;
            for run in lanes.chunk_by(PartialEq::eq) {
                let to = from + run.len() as f32;
                if run[0] {
                    for place in posts(from, to, length, thickness) {
                        let middle = point(place, side + outward / 2.0);
                        block(
                            canvas,
                            Rect::from_center_size(middle, Vec2::splat(thickness)),
                            radius,
                            colour,
                        );
                    }
                } else {
                    let start = if from == 0.0 { -thickness } else { from };
                    let end = if to == length { length + thickness } else { to };
                    // The floor covers the inner half, which leaves the inside corners square.
                    let bar = Rect::from_corners(
                        point(start, side + outward),
                        point(end, side - outward),
                    );
                    block(canvas, bar, radius, colour);
                }
                from = to;
            }
        }
    }
}

/// Where the posts of an open stretch stand. None is needed where it meets a bar.
fn posts(from: f32, to: f32, length: f32, thickness: f32) -> impl Iterator<Item = f32> {
    let gaps = ((to - from) / (thickness * 4.0).ceil().max(1.0)).round().max(1.0) as u32;
    let numbers = u32::from(from > 0.0)..=gaps - u32::from(to < length);
    numbers.map(move |post| from.lerp(to, post as f32 / gaps as f32))
}
