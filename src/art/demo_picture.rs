//! A small board as an opaque picture that it fills.

use bevy::prelude::*;

use super::{DOTS, DemoScript, FRAME, Layer, Picture, Scene, drawers};

/// A picture that is less wide than this, for its height, shows only the middle of a wide board.
const LEAST_ASPECT: f32 = 1.25;
const LEAST_EDGE_PIXELS: f32 = 2.0;
/// How much smaller a board may be drawn, so that all its dots are of one size.
const LEAST_SCALE: f32 = 0.8;

pub(crate) fn demo_picture(scene: Scene, script: &DemoScript, size: UVec2) -> Picture {
    let (board, room) = (scene.board(), size.max(UVec2::ONE).as_vec2());
    let cell = cell_pixels(&scene, room, script.shows_edge);
    let view = Rect::from_center_size(board.center(), Picture::view_size(room, cell));
    let overhang = (view.half_size() - board.half_size()).max_element().max(0.0);
    let margin = if script.shows_edge { 0 } else { overhang.ceil() as u16 };
    let scene = Scene { margin, ..scene };
    Picture::of(view, size, |canvas| {
        canvas.rect(view.inflate(2.0 * canvas.pixel), *scene.palette.board);
        for drawer in drawers().iter().filter(|it| script.shows_edge || it.layer != Layer::Edge) {
            (drawer.draw)(canvas, &scene);
        }
        if let Some(overlay) = script.overlay {
            overlay(canvas, &scene);
        }
    })
}

fn cell_pixels(scene: &Scene, room: Vec2, shows_edge: bool) -> f32 {
    let cells = scene.board().size();
    let fits = match shows_edge {
        true => (room / (cells + 2.0 * FRAME)).min((room - 2.0 * LEAST_EDGE_PIXELS) / cells),
        false => room / cells,
    };
    let fit = if room.x < room.y * LEAST_ASPECT { fits.y } else { fits.min_element() };
    let whole_dots = fit - fit % f32::from(DOTS);
    let is_snapped = !scene.is_smooth() && whole_dots >= (fit * LEAST_SCALE).max(1.0);
    // A picture has cells of whole pixels, unless they are tiny.
    let whole_pixels = if fit >= 1.0 { fit.floor() } else { fit.max(0.1) };
    if is_snapped { whole_dots } else { whole_pixels }
}
