//! Arrows and dotted lines, which explain things on the board.

use bevy::prelude::*;

use super::Canvas;

const DOT_SPACING: f32 = 0.33;

impl Canvas {
    /// An arrowhead of two lines, which reach this far back and to each side.
    pub(super) fn chevron(&mut self, tip: Vec2, way: Vec2, reach: f32, half: f32, ink: Color) {
        for side in [-reach, reach] {
            self.line(tip, tip + way.rotate(Vec2::new(-reach, side)), half, ink);
        }
    }

    /// Dots from one point to another, but for the gap at each end.
    pub(super) fn dotted_line(&mut self, from: Vec2, to: Vec2, gap: f32, ink: Color) {
        let length = from.distance(to) - 2.0 * gap;
        let spaces = (length / DOT_SPACING.max(4.0 * self.pixel)).round().max(1.0);
        for dot in (0..=spaces as u32).filter(|_| length > 0.0) {
            let at = from.move_towards(to, gap + length * dot as f32 / spaces);
            self.disc(at, (0.8 * self.pixel).max(0.07), ink);
        }
    }
}
