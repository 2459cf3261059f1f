//! Small drawings in coordinates of their own, which vary from place to place.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    art::Canvas,
    theme::{Hex, Scenery},
};

/// To the right, and down.
type Point = [f32; 2];

pub(super) struct Pen<'a> {
    pub canvas: &'a mut Canvas,
    pub inks: &'a Scenery,
    pub origin: Vec2,
    pub size: f32,
    chance: Xoshiro256PlusPlus,
}

impl<'a> Pen<'a> {
    /// One `site` always gives the same numbers, so nothing changes when it is drawn again.
    pub fn new(canvas: &'a mut Canvas, inks: &'a Scenery, site: IVec2, origin: Vec2) -> Self {
        let [x, y] = site.as_uvec2().as_u64vec2().to_array();
        let seed = (x << 32 | y).wrapping_add((inks.biome as u64) << 20);
        Self { canvas, inks, origin, size: 1.0, chance: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least.lerp(most, self.chance.random())
    }

    pub fn happens(&mut self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.chance.random_range(0..choices.len())]
    }

    fn place(&self, point: Point) -> Vec2 {
        self.origin + Vec2::from(point) * self.size
    }

    pub fn disc(&mut self, middle: Point, radius: f32, ink: Hex) {
        self.oval(middle, [radius, radius], ink);
    }

    pub fn oval(&mut self, middle: Point, radii: Point, ink: Hex) {
        self.canvas.ellipse(self.place(middle), Vec2::X, Vec2::from(radii) * self.size, *ink);
    }

    pub fn ring(&mut self, middle: Point, radius: f32, width: f32, ink: Hex) {
        self.canvas.arc(self.place(middle), radius * self.size, 1.0, width * self.size, *ink);
    }

    pub fn star(&mut self, middle: Point, points: u32, radii: Point, ink: Hex) {
        let radii = Vec2::from(radii) * self.size;
        self.canvas.star(self.place(middle), Vec2::NEG_Y, points, radii, *ink);
    }

    pub fn line(&mut self, points: &[Point], width: f32, ink: Hex) {
        for pair in points.windows(2) {
            let (from, to) = (self.place(pair[0]), self.place(pair[1]));
            self.canvas.line(from, to, width * self.size / 2.0, *ink);
        }
    }

    pub fn block(&mut self, from: Point, to: Point, radius: f32, ink: Hex) {
        let rect = Rect::from_corners(self.place(from), self.place(to));
        self.canvas.rounded_rect(rect, radius * self.size, *ink);
    }

    /// Its whole outline must be in sight of its middle.
    pub fn polygon(&mut self, corners: &[Point], ink: Hex) {
        let outline = Vec::from_iter(corners.iter().map(|&corner| self.place(corner)));
        self.canvas.polygon(&outline, *ink);
    }

    /// Under something that stands on the origin.
    pub fn shadow(&mut self, half_width: f32) {
        self.oval([0.04, 0.0], [half_width, half_width * 0.24], Hex(Color::BLACK.with_alpha(0.2)));
    }

    /// Light that spills from something.
    pub fn halo(&mut self, middle: Point, radius: f32, ink: Hex) {
        for part in [1.0, 0.72, 0.46] {
            self.disc(middle, radius * part, Hex(ink.with_alpha(0.018)));
        }
    }

    /// A pointed shape on this foot, lit from the left: a peak, a crystal or a pyramid.
    pub fn spire(&mut self, foot: Point, half_width: f32, tip: Point, [lit, shaded]: [Hex; 2]) {
        let [x, y] = foot;
        self.polygon(&[[x - half_width, y], tip, [x + half_width, y]], lit);
        self.polygon(&[[x + half_width * 0.25, y], tip, [x + half_width, y]], shaded);
    }

    /// Three blades from one root.
    pub fn tuft(&mut self, [x, y]: Point, height: f32, ink: Hex) {
        for lean in [-0.5_f32, 0.05, 0.55] {
            let tip = [x + lean * height, y - height * (1.0 - 0.45 * lean.abs())];
            self.line(&[[x + lean * height * 0.3, y], tip], 0.05, ink);
        }
    }
}
