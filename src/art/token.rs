//! A coloured plate with a sign on it, for something to pick up.

use bevy::prelude::*;

use super::Canvas;
use crate::theme::{Palette, Style};

pub(super) struct Token {
    /// Paths on a grid from 0 to 8, with two digits for a point. `o`, a point and a radius make a ring.
    pub sign: &'static [&'static str],
    pub colour: Color,
}

impl Token {
    pub fn draw(&self, canvas: &mut Canvas, at: Vec2, side: f32, palette: &Palette) {
        let radius = if palette.style == Style::Smooth { 0.3 } else { 0.05 };
        let plate = Rect::from_center_size(at, Vec2::splat(side));
        canvas.rounded_rect(plate, radius * side, self.colour);
        let (unit, ink) = (side / 11.5, *palette.board);
        let number = |digit: u8| f32::from(digit - b'0');
        let point =
            |digits: &[u8]| at + (Vec2::new(number(digits[0]), number(digits[1])) - 4.0) * unit;
        for path in self.sign {
            if let Some(ring) = path.strip_prefix('o').map(str::as_bytes) {
                canvas.arc(point(ring), (number(ring[2]) + 0.35) * unit, 1.0, 1.1 * unit, ink);
                continue;
            }
            let points = Vec::from_iter(path.split(' ').map(|digits| point(digits.as_bytes())));
            points.windows(2).for_each(|ends| canvas.line(ends[0], ends[1], 0.62 * unit, ink));
        }
    }
}
