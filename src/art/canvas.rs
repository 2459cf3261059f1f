//! Shapes as triangles. Each has a rim one pixel wide that fades out, which gives smooth edges
//! at a fraction of the cost of multisampling.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

/// On cells at least this wide, a ribbon has a flat middle between its rims.
const FLAT_RIBBON_PIXELS: f32 = 6.0;

#[derive(Clone, Copy)]
pub(crate) struct Vertex {
    pub at: Vec2,
    pub colour: LinearRgba,
    /// What [`coverage`] goes by, so that rims and checks need no triangles of their own.
    pub mask: Vec2,
}

/// How much of a pixel is painted. The window's two shaders must agree with it: the floor's on
/// checks, and the other on rims.
///
/// A positive mask is how far the pixel is inside each of two edges, in widths of their rims. A
/// negative one is its place on a chequered floor, in squares.
pub(super) fn coverage(mask: Vec2) -> f32 {
    if mask.max_element() < 0.0 {
        mask.floor().element_sum().rem_euclid(2.0)
    } else {
        mask.min_element().clamp(0.0, 1.0)
    }
}

/// One cross-section of a ribbon.
#[derive(Clone, Copy)]
pub(super) struct Rib {
    pub at: Vec2,
    pub forward: Vec2,
    pub half_width: f32,
    pub colour: LinearRgba,
}

/// Triangles, to be painted in order.
pub(crate) struct Canvas {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
    /// The size of a pixel, in cells.
    pub pixel: f32,
}

impl Canvas {
    pub fn new(pixels_per_cell: f32) -> Self {
        Self { vertices: Vec::new(), triangles: Vec::new(), pixel: pixels_per_cell.recip() }
    }

    /// Whether a cell is at least this many pixels wide, so that detail would show.
    pub(super) fn has_pixels(&self, pixels: f32) -> bool {
        self.pixel * pixels <= 1.0
    }

    /// How many straight pieces pass for a quarter circle of this radius.
    pub(super) fn quarter_steps(&self, radius: f32) -> u32 {
        ((radius / self.pixel).sqrt() * 0.8).clamp(1.0, 16.0).round() as u32
    }

    /// A rectangle with hard edges, for what lies on whole pixels.
    pub fn rect(&mut self, rect: Rect, colour: Color) {
        let (min, max, colour) = (rect.min, rect.max, colour.to_linear());
        let corners = [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)];
        let [a, b, c, d] = corners.map(|at| self.vertex(at, colour));
        self.quad(a, b, c, d);
    }

    /// Every other square of a rectangle, but not the one at its top left. For the floor only.
    pub(super) fn checks(&mut self, rect: Rect, side: f32, colour: Color) {
        let start = self.vertices.len();
        self.rect(rect, colour);
        self.vertices[start..].iter_mut().for_each(|it| it.mask = (rect.min - it.at) / side - 1.0);
    }

    /// A polygon whose whole outline can be seen from `middle`.
    pub(super) fn fan(&mut self, middle: Vec2, outline: &[Vec2], colour: Color) {
        let colour = colour.to_linear();
        let count = outline.len();
        let edge = |from: usize| outline[(from + 1) % count] - outline[from % count];
        let winding: f32 = (0..count).map(|at| (outline[at] - middle).perp_dot(edge(at))).sum();
        let outward = |from: usize| -edge(from).normalize_or_zero().perp() * winding.signum();

        let hub = self.vertex(middle, colour);
        for (number, &point) in outline.iter().enumerate() {
            let mitre = (outward(number + count - 1) + outward(number)) / 2.0;
            let rim = mitre / mitre.length_squared().max(0.3) * self.pixel / 2.0;
            self.vertex(point - rim, colour);
            self.vertex(point + rim, colour.with_alpha(0.0));
        }
        for number in 0..count {
            let [this, next] = [number, (number + 1) % count].map(|at| hub + 1 + 2 * at as u32);
            self.triangles.push([hub, this, next]);
            self.quad(this, this + 1, next + 1, next);
        }
    }

    /// A polygon whose whole outline can be seen from the mean of its corners, as any convex one's can.
    pub(super) fn polygon(&mut self, corners: &[Vec2], colour: Color) {
        self.fan(corners.iter().sum::<Vec2>() / corners.len() as f32, corners, colour);
    }

    /// `radii` are along `forward` and across it.
    pub(super) fn ellipse(&mut self, middle: Vec2, forward: Vec2, radii: Vec2, colour: Color) {
        if radii.min_element() < self.pixel / 4.0 {
            return;
        }
        let steps = 4 * self.quarter_steps(radii.max_element()).max(2);
        let reach = radii + self.pixel / 2.0;
        let point =
            |step| forward.rotate(Vec2::from_angle(TAU * step as f32 / steps as f32) * reach);
        // Ellipses are most of what moves, so the mask makes their rims: a third of a fan's triangles.
        let (colour, first) = (colour.to_linear(), self.vertices.len() as u32);
        let mut to = point(0);
        for step in 0..steps {
            let from = std::mem::replace(&mut to, point(step + 1));
            let depth = from.perp_dot((to - from).normalize_or_zero()).abs() / self.pixel;
            self.vertices.extend([
                Vertex { at: middle, colour, mask: Vec2::splat(depth) },
                Vertex { at: middle + from, colour, mask: Vec2::ZERO },
            ]);
            let (hub, next) = (first + 2 * step, first + 2 * ((step + 1) % steps));
            self.triangles.push([hub, hub + 1, next + 1]);
        }
    }

    pub fn disc(&mut self, middle: Vec2, radius: f32, colour: Color) {
        self.ellipse(middle, Vec2::X, Vec2::splat(radius), colour);
    }

    pub fn rounded_rect(&mut self, rect: Rect, radius: f32, colour: Color) {
        let radius = radius.min(rect.half_size().min_element() * 0.99);
        // Beside a straight side, the facets of a large corner would show.
        let steps = self.quarter_steps(radius) * if radius < 8.0 * self.pixel { 1 } else { 2 };
        let reach = rect.half_size() - radius;
        let mut outline = Vec::new();
        for (quarter, corner) in [(1., 1.), (-1., 1.), (-1., -1.), (1., -1.)].iter().enumerate() {
            for step in 0..=steps {
                let angle = FRAC_PI_2 * (quarter as f32 + step as f32 / steps as f32);
                let pivot = rect.center() + reach * Vec2::from(*corner);
                outline.push(pivot + Vec2::from_angle(angle) * radius);
            }
        }
        self.fan(rect.center(), &outline, colour);
    }

    /// A star with `points` tips at `radii.x` and its valleys at `radii.y`.
    pub(super) fn star(&mut self, middle: Vec2, tip: Vec2, points: u32, radii: Vec2, ink: Color) {
        let point = |step: u32| {
            let toward = Vec2::from_angle(TAU * step as f32 / (2 * points) as f32).rotate(tip);
            middle + toward * radii[step as usize % 2]
        };
        self.fan(middle, &(0..2 * points).map(point).collect::<Vec<_>>(), ink);
    }

    /// A straight line with round ends.
    pub(super) fn line(&mut self, from: Vec2, to: Vec2, half_width: f32, colour: Color) {
        let across = (to - from).normalize_or(Vec2::X).perp() * half_width;
        let steps = 2 * self.quarter_steps(half_width);
        let cap = |end: Vec2, side: Vec2| {
            let turn = move |step| Vec2::from_angle(TAU / 2.0 * step as f32 / steps as f32);
            (0..=steps).map(move |step| end + turn(step).rotate(side))
        };
        let outline: Vec<Vec2> = cap(from, across).chain(cap(to, -across)).collect();
        self.fan(from.midpoint(to), &outline, colour);
    }

    /// Part of a ring, clockwise from the top.
    pub(super) fn arc(&mut self, middle: Vec2, radius: f32, part: f32, width: f32, ink: Color) {
        let steps = 4 * self.quarter_steps(radius) + 4;
        let rib = |step| {
            let out = Vec2::from_angle(TAU * part * step as f32 / steps as f32).rotate(Vec2::NEG_Y);
            let at = middle + out * radius;
            Rib { at, forward: out.perp(), half_width: width / 2.0, colour: ink.to_linear() }
        };
        self.ribbon((0..=steps).map(rib));
    }

    /// A band through these cross-sections. Neighbouring pieces share vertices, so it has no seam.
    pub(super) fn ribbon(&mut self, ribs: impl IntoIterator<Item = Rib>) {
        for (number, rib) in ribs.into_iter().enumerate() {
            // A band a few pixels wide has no room for a flat middle, and is all rim.
            let (reach, rims) = match self.has_pixels(FLAT_RIBBON_PIXELS) {
                true => {
                    (rib.half_width + self.pixel / 2.0, 2.0 * rib.half_width / self.pixel + 1.0)
                }
                false => (rib.half_width + self.pixel * 0.75, 2.0),
            };
            let (first, outer) = (self.vertices.len() as u32, rib.forward.perp() * reach);
            let side = |at, mask: Vec2| Vertex { at, colour: rib.colour, mask: mask * rims };
            self.vertices.extend([side(rib.at - outer, Vec2::Y), side(rib.at + outer, Vec2::X)]);
            if number > 0 {
                self.quad(first - 2, first - 1, first + 1, first);
            }
        }
    }

    /// Keeps only the part of a drawing that lies within `bounds`.
    pub fn clipped(&mut self, bounds: Rect, draw: impl FnOnce(&mut Self)) {
        let start = self.triangles.len();
        draw(self);
        for triangle in self.triangles.split_off(start) {
            let corners = triangle.map(|index| self.vertices[index as usize]);
            if corners.iter().all(|corner| bounds.contains(corner.at)) {
                self.triangles.push(triangle);
            } else {
                self.push_clipped(corners, bounds);
            }
        }
    }

    /// Adds the part of another canvas that lies within `bounds`.
    pub(super) fn copy_part(&mut self, source: &Self, bounds: Rect) {
        for triangle in &source.triangles {
            self.push_clipped(triangle.map(|index| source.vertices[index as usize]), bounds);
        }
    }

    fn push_clipped(&mut self, corners @ [a, b, c]: [Vertex; 3], bounds: Rect) {
        if Rect::from_corners(a.at, b.at).union_point(c.at).intersect(bounds).is_empty() {
            return;
        }
        let mut polygon = corners.to_vec();
        for axis in 0..2 {
            polygon = cut(&polygon, |at| at[axis] - bounds.min[axis]);
            polygon = cut(&polygon, |at| bounds.max[axis] - at[axis]);
        }
        let first = self.vertices.len() as u32;
        let spokes = first + 2..first + polygon.len() as u32;
        self.triangles.extend(spokes.map(|last| [first, last - 1, last]));
        self.vertices.extend(polygon);
    }

    /// Covers a board with a colour that changes smoothly from place to place.
    pub(super) fn wash(&mut self, board: Rect, colour_at: impl Fn(Vec2) -> Color) {
        let grain = if self.has_pixels(20.0) { 2.0 } else { 1.0 };
        let corners = (board.size() * grain).as_uvec2() + 1;
        for (row, column) in
            (0..corners.y).flat_map(|row| (0..corners.x).map(move |column| (row, column)))
        {
            let at = board.min + UVec2::new(column, row).as_vec2() / grain;
            let last = self.vertex(at, colour_at(at).to_linear());
            if row > 0 && column > 0 {
                self.quad(last - corners.x - 1, last - corners.x, last, last - 1);
            }
        }
    }

    /// Draws something turned half a circle about the middle of `bounds`.
    pub(super) fn turned(&mut self, bounds: Rect, draw: impl FnOnce(&mut Self)) {
        let start = self.vertices.len();
        draw(self);
        self.vertices[start..]
            .iter_mut()
            .for_each(|vertex| vertex.at = bounds.min + bounds.max - vertex.at);
    }

    /// Draws something larger or smaller, about a point that stays.
    pub(super) fn scaled(&mut self, about: Vec2, scale: f32, draw: impl FnOnce(&mut Self)) {
        let start = self.vertices.len();
        draw(self);
        self.vertices[start..].iter_mut().for_each(|it| it.at = about + (it.at - about) * scale);
    }

    /// Draws something see-through.
    pub(super) fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let start = self.vertices.len();
        draw(self);
        self.vertices[start..].iter_mut().for_each(|vertex| vertex.colour.alpha *= opacity);
    }

    fn vertex(&mut self, at: Vec2, colour: LinearRgba) -> u32 {
        self.vertices.push(Vertex { at, colour, mask: Vec2::ONE });
        self.vertices.len() as u32 - 1
    }

    fn quad(&mut self, a: u32, b: u32, c: u32, d: u32) {
        self.triangles.extend([[a, b, c], [a, c, d]]);
    }
}

/// The part of a convex polygon where `depth` is not negative.
fn cut(polygon: &[Vertex], depth: impl Fn(Vec2) -> f32) -> Vec<Vertex> {
    let mut kept = Vec::new();
    for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let (here, there) = (depth(from.at), depth(to.at));
        if here >= 0.0 {
            kept.push(from);
        }
        if (here >= 0.0) != (there >= 0.0) {
            let part = here / (here - there);
            let colour = from.colour.mix(&to.colour, part);
            let (at, mask) = (from.at.lerp(to.at, part), from.mask.lerp(to.mask, part));
            kept.push(Vertex { at, colour, mask });
        }
    }
    kept
}
