//! A band joins the apples of a trail, and a ring marks each end at which to begin.

use bevy::prelude::*;

use crate::{
    art::{Canvas, Scene, centre, dots::DOT},
    rules::rush::{Perk, Trail},
};

const HALF_WIDTH: f32 = 0.2;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    let Some(rush) = scene.game.rush() else { return };
    canvas.clipped(scene.board(), |canvas| {
        for trail in rush.trails.iter().filter(|trail| trail.cells.len() > 1) {
            draw_band(canvas, scene, trail);
            draw_ends(canvas, scene, trail, rush.has(Perk::Cherry));
        }
    });
}

fn draw_band(canvas: &mut Canvas, scene: &Scene, trail: &Trail) {
    let (palette, size) = (scene.palette, scene.pop(trail.laid).min(1.0));
    let ink = palette.board.mix(&palette.food, 0.4);
    for pair in trail.cells.windows(2).filter(|it| it.iter().all(|it| trail.left.contains(it))) {
        let [from, to] = [pair[0], pair[1]].map(centre);
        if !scene.is_smooth() {
            canvas.rect(Rect::from_corners(from, to).inflate(1.5 * DOT), ink);
        } else if size > 0.05 {
            canvas.line(from, to, HALF_WIDTH * size, ink);
        }
    }
}

fn draw_ends(canvas: &mut Canvas, scene: &Scene, trail: &Trail, has_cherry: bool) {
    let (ink, size) = (*scene.palette.bonus, scene.pop(trail.laid));
    let is_whole = trail.left.len() == trail.cells.len();
    let ends = trail.cells.first().into_iter().chain(trail.cells.last());
    for at in ends.filter(|end| trail.left.contains(end)).map(|&end| centre(end)) {
        match (is_whole, scene.is_smooth()) {
            (true, true) if size > 0.05 => canvas.arc(at, 0.58 * size, 1.0, 0.09, ink),
            (true, false) => {
                let plate = Rect::from_center_size(at, Vec2::splat(1.0 + 2.0 * DOT));
                canvas.rect(plate, scene.palette.board.mix(&ink, 0.4));
            }
            (false, _) if has_cherry => canvas.star(at, Vec2::NEG_Y, 8, Vec2::new(0.72, 0.5), ink),
            _ => {}
        }
    }
}
