//! A patrol is a beetle in warning stripes, on a faint track.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::colours::{DARK, GOLD};
use crate::{
    art::{
        Canvas, Drawer, Layer, Redraw, Scene, centre,
        dots::{self, DOT, Sprite},
        figure::{SHADOW, SHADOW_DROP},
        vector,
    },
    rules::{Cell, Direction, Moved, enemies::Patrol},
    theme::Palette,
};

pub(super) const TRACKS: Drawer = Drawer {
    name: "Patrol tracks",
    layer: Layer::Guides,
    redraw: Redraw::EachStep,
    draw: draw_tracks,
};

pub(super) const PATROLS: Drawer = Drawer {
    name: "Patrols",
    layer: Layer::Snakes,
    redraw: Redraw::While(|it| it.is_smooth() && !it.game.cells_with::<Patrol>().is_empty()),
    draw: draw_patrols,
};

/// Its legs move with each cell.
const BEETLE: [Sprite; 2] =
    [["#.#.#", "####.", "#.##.", "####.", "#.#.#"], [".#..#", "####.", "#.##.", "####.", ".#..#"]];

fn draw_tracks(canvas: &mut Canvas, scene: &Scene) {
    let palette = scene.palette;
    for piece in scene.game.patrol_tracks() {
        let way = vector(piece.heading);
        // Each half is in its own cell, since a move may go over an edge or through a portal.
        for (middle, way) in [(centre(piece.from), way), (centre(piece.to), -way)] {
            if !scene.is_smooth() {
                dots::dot(canvas, middle + way * DOT, palette.text.with_alpha(0.3));
                continue;
            }
            let ink = palette.board.mix(&palette.text, 0.3);
            for side in [-0.11, 0.11] {
                let print = |along: f32| middle + way.rotate(Vec2::new(along + side / 2.0, side));
                canvas.line(print(0.2), print(0.3), 0.035, ink);
            }
        }
    }
}

fn draw_patrols(canvas: &mut Canvas, scene: &Scene) {
    let game = scene.game;
    for (cell, Patrol(heading)) in game.pieces().into_iter().filter(|_| !scene.is_ghost) {
        if !scene.is_smooth() {
            let sprite = BEETLE[(cell.row + cell.column).rem_euclid(2) as usize];
            dots::clear(canvas, cell, scene.palette);
            dots::stamp(canvas, sprite, cell, heading, *scene.palette.text);
            continue;
        }
        let moved = game.solid(cell).and_then(|it| it.get::<Moved>()).copied();
        let part = moved.map_or(1.0, |moved| (scene.since(moved.step) + 1.0).clamp(0.0, 1.0));
        let before = moved.map_or(vector(heading), |moved| way_in(moved.from, cell, heading));
        // It turns at once on the spot, and at a corner only as it gets there.
        let start = if moved.is_some_and(|moved| moved.from == cell) { 0.0 } else { 0.55 };
        let turned = EaseFunction::SmoothStep.sample_clamped((part - start) / (1.0 - start));
        let forward = Vec2::from_angle(before.angle_to(vector(heading)) * turned).rotate(before);
        let stride = (part * TAU).sin();
        canvas.clipped(scene.board(), |canvas| {
            draw_beetle(canvas, scene.place(cell, moved), forward, stride, scene.palette);
        });
    }
}

/// The way that it faced before it came to face `heading`.
fn way_in(from: Cell, to: Cell, heading: Direction) -> Vec2 {
    vector(from.way_to(to).unwrap_or(if from == to { heading.opposite() } else { heading }))
}

/// `stride` swings its legs, from -1 to 1.
fn draw_beetle(canvas: &mut Canvas, at: Vec2, forward: Vec2, stride: f32, palette: &Palette) {
    let point = |along: f32, across: f32| at + forward.rotate(Vec2::new(along, across));
    let (rim, shell) = (*palette.text, point(-0.09, 0.0));
    canvas.ellipse(shell + SHADOW_DROP, forward, Vec2::new(0.38, 0.32), SHADOW);
    for side in [-1.0, 1.0] {
        for (hip, swing) in [(-0.26, 1.0), (-0.08, -1.0), (0.1, 1.0)] {
            let foot = point(hip * 1.5 + 0.04 + 0.08 * swing * side * stride, side * 0.44);
            canvas.line(point(hip, side * 0.2), foot, 0.03, rim);
        }
        canvas.line(point(0.3, side * 0.1), point(0.43, side * 0.17), 0.04, rim);
        canvas.line(point(0.43, side * 0.17), point(0.52, side * 0.06), 0.03, rim);
    }
    for (grown, ink) in [(0.035, rim), (0.0, DARK)] {
        canvas.ellipse(point(0.23, 0.0), forward, Vec2::new(0.13, 0.18) + grown, ink);
        canvas.ellipse(shell, forward, Vec2::new(0.34, 0.29) + grown, ink);
    }
    canvas.ellipse(shell, forward, Vec2::new(0.31, 0.26), GOLD);
    for side in [-1.0, 1.0] {
        for (along, across) in [(0.08, 0.24), (-0.16, 0.19)] {
            canvas.line(point(along, 0.0), point(along - 0.13, side * across), 0.052, DARK);
        }
        canvas.disc(point(0.28, side * 0.085), 0.05, Color::WHITE);
    }
}
