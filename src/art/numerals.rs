//! Digits made of strokes, for where there is no font.

use bevy::prelude::*;

use crate::art::Canvas;

/// Paths through nine points, numbered as a phone's keys are. The letters are around the middle.
const DIGITS: [&str; 10] = [
    "13971", "128 79", "136479", "1397 46", "146 39", "314697", "317964", "139", "13971 46",
    "641397",
];
const PLUS: &str = "46 ab";
const TIMES: &str = "cf de";

/// A line of digits, `+` and `×`. A glyph is two units wide and four high.
pub(super) struct Numerals<'t> {
    pub text: &'t str,
    pub unit: f32,
    /// A stroke's width, in units.
    pub weight: f32,
    /// If not, strokes have square ends.
    pub is_round: bool,
}

impl Numerals<'_> {
    /// From one glyph to the next, in units.
    pub const ADVANCE: f32 = 4.0;

    pub fn draw(&self, canvas: &mut Canvas, middle: Vec2, ink: Color) {
        let half_width = self.weight * self.unit / 2.0;
        let last = self.text.chars().count() as f32 - 1.0;
        for (letter, column) in self.text.chars().zip(0_u8..) {
            let origin =
                middle + Vec2::X * (f32::from(column) - last / 2.0) * Self::ADVANCE * self.unit;
            for stroke in glyph(letter).split(' ').flat_map(|path| path.as_bytes().windows(2)) {
                let [from, to] = [stroke[0], stroke[1]].map(|key| origin + point(key) * self.unit);
                if self.is_round || (from.x != to.x && from.y != to.y) {
                    canvas.line(from, to, half_width, ink);
                } else {
                    canvas.rect(Rect::from_corners(from, to).inflate(half_width), ink);
                }
            }
        }
    }
}

fn glyph(letter: char) -> &'static str {
    match letter.to_digit(10) {
        Some(digit) => DIGITS[digit as usize],
        None if letter == '+' => PLUS,
        None => TIMES,
    }
}

fn point(key: u8) -> Vec2 {
    match key {
        b'a' => Vec2::NEG_Y,
        b'b' => Vec2::Y,
        b'c'..=b'f' => {
            Vec2::new(f32::from((key - b'c') % 2), f32::from((key - b'c') / 2)) * 2.0 - 1.0
        }
        _ => Vec2::new(f32::from((key - b'1') % 3) - 1.0, f32::from((key - b'1') / 3) * 2.0 - 2.0),
    }
}
