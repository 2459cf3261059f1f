//! What is drawn for a puzzle's player: a hint, a refused move, and the mark of a solved puzzle.

use bevy::prelude::*;

use super::{
    Canvas, Picture, Scene, centre,
    dots::{self, Sprite},
    vector,
};
use crate::{
    rules::{Cell, Direction},
    theme::Palette,
};

/// On cells this wide, a hint can be in finer dots than the pieces.
const LARGE_CELL_PIXELS: f32 = 40.0;
const CHEVRON: Sprite = [".#...", "..#..", "...#.", "..#..", ".#..."];

/// An arrowhead on a disc, in front of a head on this cell. It leaves the next cell's piece in sight.
pub(crate) fn draw_hinted_move(canvas: &mut Canvas, scene: &Scene, head: Cell, way: Direction) {
    let (palette, forward) = (scene.palette, vector(way));
    if !scene.is_smooth() {
        let cell = head.toward(way);
        let scale = if canvas.has_pixels(LARGE_CELL_PIXELS) { 0.4 } else { 1.0 };
        return canvas.scaled(centre(head) + forward * 0.4, scale, |canvas| {
            let tile = Rect::from_center_size(centre(cell), Vec2::ONE);
            canvas.rect(tile.inflate(dots::DOT * (1.0 - scale)), *palette.board);
            dots::stamp(canvas, CHEVRON, cell, way, *palette.text);
        });
    }
    let at = centre(head) + forward * 0.72;
    canvas.disc(at, 0.29, *palette.board);
    canvas.disc(at, 0.25, *palette.text);
    canvas.chevron(at + forward * 0.08, forward, 0.11, 0.04, *palette.board);
}

/// A bar across the way, which shrinks as `done` goes from 0 to 1.
pub(crate) fn draw_bump(canvas: &mut Canvas, scene: &Scene, head: Cell, way: Direction, done: f32) {
    let (forward, ink) = (vector(way), *scene.palette.text);
    let (at, half) = (centre(head) + forward * 0.5, forward.perp() * 0.36 * (1.0 - done * done));
    canvas.line(at - half, at + half, 0.05, ink);
}

/// A tick, or a star for par.
pub(crate) fn puzzle_mark(is_at_par: bool, palette: &Palette, size: UVec2) -> Picture {
    Picture::of(Rect::from_center_size(Vec2::ZERO, Vec2::splat(2.1)), size, |canvas| {
        canvas.disc(Vec2::ZERO, 1.0, *palette.background);
        if is_at_par {
            canvas.star(Vec2::Y * 0.04, Vec2::NEG_Y, 5, Vec2::new(0.82, 0.38), *palette.bonus);
        } else {
            let corner = Vec2::new(-0.15, 0.38);
            canvas.line(Vec2::new(-0.5, 0.02), corner, 0.13, *palette.text);
            canvas.line(corner, Vec2::new(0.5, -0.35), 0.13, *palette.text);
        }
    })
}
