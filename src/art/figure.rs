//! A snake as one ribbon, with a tapering tail, a pattern, and a bulge for each recent meal.

use bevy::prelude::*;

use super::{
    BITE, Canvas, Scene,
    canvas::Rib,
    patterns::Patch,
    spine::{Pose, Spine},
};
use crate::{
    rules::{Meal, SnakeView},
    theme::{Palette, SnakeLook, Style},
};

/// Under a half even with a bulge, so that neighbouring coils stay apart.
const HALF_WIDTH: f32 = 0.35;
/// What a meal adds to the half width.
const BULGE: f32 = 0.115;
/// How far a bulge goes on along the body, each way.
const BULGE_REACH: f32 = 1.0;
/// In cells a step, along the body.
const BULGE_SPEED: f32 = 1.5;
/// The half width at the tail's tip.
const TIP: f32 = 0.1;
/// The tail narrows over this many cells.
const TAPER: f32 = 3.5;

pub(super) const SHADOW: Color = Color::srgba(0.0, 0.0, 0.0, 0.36);
pub(super) const SHADOW_DROP: Vec2 = Vec2::new(0.0, 0.07);
/// The pattern shrinks away over this many cells, since on a long snake it costs as much as the body.
const PATTERN_CELLS: u16 = 160;
/// On smaller cells there is no pattern.
const PATTERN_PIXELS: f32 = 10.0;
/// How far a rainbow's hue turns from one cell to the next.
const RAINBOW_DEGREES: f32 = 36.0;

/// All that decides how one snake's body looks.
pub(super) struct Figure<'p> {
    pub spine: Spine,
    pub seat: usize,
    pub palette: &'p Palette,
    /// Places on the spine.
    pub bulges: Vec<f32>,
}

impl<'p> Figure<'p> {
    pub fn of(scene: &Scene<'p>, snake: SnakeView, seat: usize) -> Self {
        let Scene { game, palette, animation, .. } = *scene;
        let spine = Spine::of(snake, animation.glide);
        let now =
            animation.steps(game.progress().steps) + f64::from(1.0 - animation.glide - spine.head);
        let bulges = (animation.meals.iter().map(|meal| meal.ate))
            .filter(|ate| ate.snake == snake.entity() && matches!(ate.meal, Meal::Food(_)))
            .map(|ate| (now - ate.step as f64) as f32 + 1.0 - BITE)
            .map(|age| spine.head + age * BULGE_SPEED - BULGE_REACH / 2.0)
            .collect();
        Self { spine, seat, palette, bulges }
    }

    /// A line round the body, to be drawn before it.
    pub fn draw_outline(&self, canvas: &mut Canvas, width: f32, ink: Color) {
        let (tip, colour) = (self.spine.pose_at(self.spine.tail).at, ink.to_linear());
        canvas.disc(tip, self.half_width(self.spine.tail) + width, ink);
        for strip in self.strips(canvas) {
            let widen = |rib: Rib| Rib { half_width: rib.half_width + width, colour, ..rib };
            canvas.ribbon(strip.into_iter().map(widen));
        }
    }

    pub fn draw_body(&self, canvas: &mut Canvas, has_shadow: bool) {
        let strips = self.strips(canvas);
        let tip = self.spine.pose_at(self.spine.tail).at;
        let tip_radius = self.half_width(self.spine.tail);
        if has_shadow {
            let colour = SHADOW.to_linear();
            for strip in &strips {
                canvas.ribbon(strip.iter().map(|&rib| Rib {
                    at: rib.at + SHADOW_DROP,
                    colour,
                    ..rib
                }));
            }
        }
        canvas.disc(tip, tip_radius, self.colour(self.spine.tail).into());
        // Where the body jumps, each piece ends round.
        for end in
            strips.windows(2).flat_map(|pair| pair[0].last().into_iter().chain(pair[1].first()))
        {
            canvas.disc(end.at, end.half_width, end.colour.into());
        }
        strips.into_iter().for_each(|strip| canvas.ribbon(strip));

        let place_of = |number: u16| self.spine.head + f32::from(number) + 0.1;
        let inks = self.palette.pattern_inks(self.seat);
        let has_pattern = canvas.has_pixels(PATTERN_PIXELS);
        let girth = |place| self.half_width(place) / HALF_WIDTH * self.pattern_scale(place);
        for number in
            (1..PATTERN_CELLS).take_while(|&it| has_pattern && place_of(it) < self.spine.tail - 0.5)
        {
            let (spine, place) = (&self.spine, place_of(number));
            match self.palette.look_of(self.seat) {
                SnakeLook::Copperhead => self.draw_pattern(canvas, place),
                look => Patch { canvas, spine, place, number, girth: &girth, inks }.draw(look),
            }
        }
    }

    /// The ribbon, in one piece for each time it crosses an edge. A straight run is one quad.
    fn strips(&self, canvas: &Canvas) -> Vec<Vec<Rib>> {
        let spine = &self.spine;
        let steps = canvas.quarter_steps(0.5 + HALF_WIDTH);
        let mut strips: Vec<Vec<Rib>> = Vec::new();
        let mut was_plain = false;
        for link in 0..spine.links.len() {
            let middle = link as f32;
            let (from, to) = ((spine.head - middle).max(-0.5), (spine.tail - middle).min(0.5));
            if from >= to {
                continue;
            }
            let rib = |offset: f32| {
                let Pose { at, forward } = spine.pose(link, offset);
                let place = middle + offset;
                Rib { at, forward, half_width: self.half_width(place), colour: self.colour(place) }
            };
            if strips.is_empty() || !spine.is_joined(link) {
                strips.push(vec![rib(from)]);
                was_plain = false;
            }
            let strip = strips.last_mut().expect("one was just begun");

            let bend = spine.bend(link);
            let is_plain = bend.is_none() && !self.is_shaped_near(middle);
            if is_plain && was_plain {
                strip.pop();
            } else if !is_plain {
                let reach = bend.unwrap_or(0.5);
                let offsets =
                    (0..=steps).map(|step| reach * (2.0 * step as f32 / steps as f32 - 1.0));
                strip.extend(offsets.filter(|&offset| from < offset && offset < to).map(rib));
            }
            strip.push(rib(to));
            was_plain = is_plain;
        }
        strips
    }

    fn is_shaped_near(&self, place: f32) -> bool {
        place + 0.5 > self.spine.tail - TAPER
            || self.is_rainbow() && place < PATTERN_CELLS.into()
            || self.bulges.iter().any(|bulge| (bulge - place).abs() < BULGE_REACH + 0.5)
    }

    pub fn half_width(&self, place: f32) -> f32 {
        let tip = self.spine.tail + self.spine.coiled;
        let taper = TAPER.min(tip - self.spine.head - 0.2).max(0.1);
        let from_tip = ((tip - place) / taper).clamp(0.0, 1.0);
        let girth = EaseFunction::QuadraticOut.sample_clamped(from_tip);
        let nearness = |bulge: &f32| 1.0 - (bulge - place).abs() / BULGE_REACH;
        let swell = self.bulges.iter().map(nearness).fold(0.0, f32::max);
        TIP.lerp(HALF_WIDTH + BULGE * EaseFunction::SmoothStep.sample_clamped(swell), girth)
    }

    pub fn colour(&self, place: f32) -> LinearRgba {
        let skin = self.palette.skin(self.seat);
        if self.is_rainbow() {
            let turn = (place - self.spine.head).min(PATTERN_CELLS.into()) * RAINBOW_DEGREES;
            let colour = LinearRgba::from(Oklcha::from(*skin.head).rotate_hue(turn));
            return LinearRgba::from_vec4(colour.to_vec4().clamp(Vec4::ZERO, Vec4::ONE));
        }
        // A short snake shows only the start of the range, and reaches its end as it grows.
        let length = (self.spine.tail - self.spine.head).max(8.0);
        skin.head.to_linear().mix(&skin.tail.to_linear(), (place - self.spine.head) / length)
    }

    fn is_rainbow(&self) -> bool {
        // In a match a snake keeps its seat's colour.
        let is_free = self.palette.style == Style::Smooth && self.palette.seats.is_empty();
        is_free && self.palette.look_of(self.seat) == SnakeLook::Rainbow
    }

    fn pattern_scale(&self, place: f32) -> f32 {
        (3.0 * (1.0 - (place - self.spine.head) / f32::from(PATTERN_CELLS))).clamp(0.2, 1.0)
    }

    /// Each seat has a mark of its own, so that snakes differ by more than colour.
    fn draw_pattern(&self, canvas: &mut Canvas, place: f32) {
        let Pose { at, forward } = self.spine.pose_at(place);

        let size = self.half_width(place) * 0.48 * self.pattern_scale(place);
        // A light board has dark snakes, and in a match their marks must tell them apart.
        let colour = Color::from(match self.palette.seats.is_empty() || self.palette.is_dark() {
            true => (self.colour(place) * 0.42).with_alpha(1.0),
            false => self.colour(place).mix(&LinearRgba::WHITE, 0.6),
        });
        let point = |along: f32, across: f32| at + forward.rotate(Vec2::new(along, across)) * size;
        let outline = match self.palette.skin_number(self.seat) {
            0 => [point(1.15, 0.0), point(0.0, 0.9), point(-1.15, 0.0), point(0.0, -0.9)],
            1 => [point(0.5, 1.7), point(-0.5, 1.7), point(-0.5, -1.7), point(0.5, -1.7)],
            2 => return canvas.disc(at, size, colour),
            3 => [point(1.2, 0.0), point(-1.1, 1.4), point(-0.3, 0.0), point(-1.1, -1.4)],
            4 => return canvas.line(point(1.4, 0.0), point(-1.4, 0.0), 0.42 * size, colour),
            5 => {
                return [-1.0, 1.0]
                    .into_iter()
                    .for_each(|side| canvas.disc(point(0.0, side), 0.62 * size, colour));
            }
            6 => return canvas.arc(at, 1.1 * size, 1.0, 0.55 * size, colour),
            _ => {
                return [-1.0, 1.0].into_iter().for_each(|side| {
                    canvas.line(point(1.0, side), point(-1.0, -side), 0.32 * size, colour)
                });
            }
        };
        canvas.fan(at, &outline, colour);
    }
}
