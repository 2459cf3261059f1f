//! What only the editor has on its board: snakes at their starts, cursors and a problem's ring.

use std::iter;

use bevy::prelude::*;

use super::{EditorPreview, route::draw_route};
use crate::{
    art::{
        Canvas, Drawer, Layer, Redraw, Scene, centre,
        dots::{self, Sprite},
        figure::Figure,
        head::{Face, draw_head},
        spine::{Link, Spine},
    },
    rules::{Cell, Position, Start},
    theme::Palette,
};

pub(in crate::art) const OVERLAY: Drawer = Drawer {
    name: "Editor's overlay",
    layer: Layer::Effects,
    redraw: Redraw::WithBoard,
    draw: draw_overlay,
};

/// A body only shows where the snake will lie. Its cells are floor, and can be painted.
const BODY_OPACITY: f32 = 0.4;
const BODY: Sprite = [".....", "#####", "#####", "#####", "....."];

fn draw_overlay(canvas: &mut Canvas, scene: &Scene) {
    let Some(preview) = scene.game.world().get_resource::<EditorPreview>() else {
        return;
    };
    for (&start, seat) in preview.level.starts.iter().zip(preview.first_seat..) {
        draw_start(canvas, scene, preview, start, seat);
    }
    draw_route(canvas, &preview.route, scene.palette);
    if let Some(cell) = preview.problem {
        canvas.arc(centre(cell), 0.75, 1.0, 0.14, *scene.palette.food);
    }
    preview.cursors.iter().for_each(|&cell| draw_cursor(canvas, cell, scene.palette));
}

fn draw_start(
    canvas: &mut Canvas,
    scene: &Scene,
    preview: &EditorPreview,
    start: Start,
    seat: usize,
) {
    let has_room = |cell: &Cell| {
        preview.rules.size.contains(*cell)
            && scene.game.item::<Position>(*cell).is_none()
            && preview.level.starts.iter().all(|other| other.cell != *cell)
    };
    let behind = |cell: &Cell| Some(cell.toward(start.heading.opposite())).filter(has_room);
    let cells =
        iter::successors(Some(start.cell), behind).take(preview.rules.length.max(1) as usize);
    if !scene.is_smooth() {
        let ink = *scene.palette.skin(seat).head;
        for cell in cells.skip(1) {
            dots::stamp(canvas, BODY, cell, start.heading, ink.with_alpha(BODY_OPACITY));
        }
        return dots::stamp(canvas, dots::HEAD, start.cell, start.heading, ink);
    }
    let links = Vec::from_iter(cells.map(|cell| Link { cell, entered: start.heading }));
    let (tail, coiled) = (links.len() - 1, preview.rules.length.saturating_sub(links.len() as u32));
    let spine = Spine { links, head: 0.0, tail: tail as f32, coiled: coiled as f32 };
    let figure = Figure { spine, seat, palette: scene.palette, bulges: Vec::new() };
    if tail > 0 {
        canvas.faded(BODY_OPACITY, |canvas| figure.draw_body(canvas, false));
    }
    draw_head(canvas, &figure, &Face { tongue: 1.0, ..default() }, false);
}

/// In two colours, so that it shows on any floor and any piece.
fn draw_cursor(canvas: &mut Canvas, cell: Cell, palette: &Palette) {
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
    let corners = corners.map(|corner| centre(cell) + Vec2::from(corner));
    let half_width = canvas.pixel.max(0.04);
    for (half_width, ink) in
        [(half_width + canvas.pixel, palette.background), (half_width, palette.accent)]
    {
        for side in 0..4 {
            canvas.line(corners[side], corners[(side + 1) % 4], half_width, *ink);
        }
    }
}
