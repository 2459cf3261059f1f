//! A band joins the apples of a trail, and a ring marks each end at which to begin.

use bevy::prelude::*;

use crate::{
    art::{
        Canvas, LEAST_VISIBLE, Scene, centre,
        dots::{self, Sprite},
    },
    rules::{
        Direction,
        rush::{Perk, Trail},
    },
};

const HALF_WIDTH: f32 = 0.2;
const PELLET: Sprite = [".....", "..#..", ".###.", "..#..", "....."];

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    let Some(rush) = scene.game.rush().filter(|_| scene.is_smooth()) else { return };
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
        if size > LEAST_VISIBLE {
            canvas.line(from, to, HALF_WIDTH * size, ink);
        }
    }
}

fn draw_ends(canvas: &mut Canvas, scene: &Scene, trail: &Trail, has_cherry: bool) {
    let (ink, size) = (*scene.palette.bonus, scene.pop(trail.laid));
    let is_whole = trail.left.len() == trail.cells.len();
    let ends = trail.cells.first().into_iter().chain(trail.cells.last());
    for at in ends.filter(|end| trail.left.contains(end)).map(|&end| centre(end)) {
        if is_whole && size > LEAST_VISIBLE {
            canvas.arc(at, 0.58 * size, 1.0, 0.09, ink);
        } else if has_cherry && !is_whole {
            canvas.star(at, Vec2::NEG_Y, 8, Vec2::new(0.72, 0.5), ink);
        }
    }
}

/// Apples that touch would look like a snake. So those between the ends, which an earlier drawer has
/// drawn, are covered by pellets.
pub(super) fn draw_in_dots(canvas: &mut Canvas, scene: &Scene) {
    let Some(rush) = scene.game.rush().filter(|_| !scene.is_smooth()) else { return };
    for trail in &rush.trails {
        let is_end = |cell| trail.cells.first() == Some(cell) || trail.cells.last() == Some(cell);
        for &cell in trail.left.iter().filter(|cell| !is_end(cell)) {
            dots::clear(canvas, cell, scene.palette);
            dots::stamp(canvas, PELLET, cell, Direction::Right, *scene.palette.food);
        }
    }
}
