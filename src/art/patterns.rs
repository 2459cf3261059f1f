//! The pattern of each snake that can be earned, a segment at a time.

use bevy::prelude::*;

use super::{
    Canvas,
    canvas::Rib,
    spine::{Pose, Spine},
};
use crate::theme::SnakeLook;

/// One segment's worth of a snake's back. A point on it is so many cells toward the tail, from
/// -0.5 to 0.5, and so many to the side, where the body ends at 0.35.
pub(super) struct Patch<'a> {
    pub canvas: &'a mut Canvas,
    pub spine: &'a Spine,
    /// Of its middle.
    pub place: f32,
    /// Counting from the head.
    pub number: u16,
    /// How much wider or narrower than usual the pattern is, at a place on the spine.
    pub girth: &'a dyn Fn(f32) -> f32,
    pub inks: [Color; 2],
}

impl Patch<'_> {
    pub fn draw(&mut self, look: SnakeLook) {
        let ([first, second], is_odd) = (self.inks, self.number % 2 == 1);
        let side = if is_odd { 1.0 } else { -1.0 };
        match look {
            // It has its seat's mark.
            SnakeLook::Copperhead => {}
            SnakeLook::Garter => {
                self.stripe([-0.5, 0.5], 0.0, 0.2, second);
                self.stripe([-0.5, 0.5], 0.0, 0.06, first);
            }
            SnakeLook::Candy => {
                self.shape(&[(-0.48, -0.29), (-0.16, -0.29), (0.24, 0.29), (-0.08, 0.29)], first);
                self.shape(&[(0.02, -0.29), (0.14, -0.29), (0.54, 0.29), (0.42, 0.29)], second);
            }
            SnakeLook::Adder => {
                for (from, way) in [(-0.5, 1.0), (0.0, -1.0)] {
                    let (to, near, far) = (from + 0.5, 0.03 * way, 0.27 * way);
                    self.shape(&[(from, far), (to, -near), (to, -far), (from, near)], first);
                    self.disc((from, -0.2 * way), 0.055, second);
                }
            }
            SnakeLook::Tiger => {
                for (at, way) in [(-0.25, 1.0), (0.25, -1.0)] {
                    self.shape(
                        &[
                            (at - 0.12, 0.33 * way),
                            (at + 0.12, 0.33 * way),
                            (at + 0.1, -0.16 * way),
                        ],
                        first,
                    );
                    self.disc((at + 0.26, 0.25 * way), 0.035, second);
                }
            }
            SnakeLook::Racer => {
                for square in 0..8_u8 {
                    let (row, column) = (square % 2, square / 2);
                    let ink = if (row + column) % 2 == 0 { first } else { second };
                    let from = f32::from(column) / 4.0 - 0.5;
                    self.stripe([from, from + 0.25], f32::from(row) * 0.22 - 0.11, 0.11, ink);
                }
            }
            SnakeLook::Coral if is_odd => {
                self.stripe([-0.46, 0.46], 0.0, 0.3, second);
                self.stripe([-0.26, 0.26], 0.0, 0.3, first);
            }
            SnakeLook::Coral => {}
            SnakeLook::Express => {
                self.stripe([0.4, 0.5], 0.0, 0.31, first);
                self.stripe([-0.42, 0.32], 0.0, 0.05, first);
                for (from, across) in [(-0.38, 0.19), (0.0, 0.19), (-0.38, -0.19), (0.0, -0.19)] {
                    self.stripe([from, from + 0.28], across, 0.075, second);
                }
            }
            SnakeLook::Python => {
                for (ink, radius) in [(first, 0.19), (second, 0.12)] {
                    self.disc((-0.2, 0.1 * side), radius, ink);
                    self.disc((0.05, 0.05 * side), 1.15 * radius, ink);
                }
                self.disc((0.4, 0.21 * side), 0.07, first);
                self.disc((-0.25, -0.23 * side), 0.055, first);
            }
            SnakeLook::Bones => {
                self.stripe([-0.5, 0.5], 0.0, 0.27, second);
                self.stripe([-0.5, 0.5], 0.0, 0.045, first);
                for at in [-0.35, 0.15] {
                    self.chevron(at, 0.16, 0.25, 0.13, first);
                }
            }
            SnakeLook::Circuit => {
                self.stripe([-0.5, 0.1], 0.22 * side, 0.028, first);
                self.stripe([-0.5, 0.5], 0.0, 0.028, first);
                self.disc((0.16, 0.22 * side), 0.07, first);
                self.stripe([0.2, 0.5], -0.22 * side, 0.028, first);
                self.disc((0.16, -0.22 * side), 0.07, first);
                if is_odd {
                    self.stripe([-0.36, 0.0], 0.0, 0.14, second);
                }
            }
            SnakeLook::Midnight => {
                self.sparkle((-0.2, 0.1 * side), 0.21, first);
                self.disc((0.2, -0.17 * side), 0.05, first);
                self.disc((0.33, 0.15 * side), 0.035, first);
                self.disc((-0.3, -0.22 * side), 0.04, second);
            }
            // Its colours are the body's own.
            SnakeLook::Rainbow => self.chevron(-0.15, 0.2, 0.3, 0.1, first.with_alpha(0.45)),
            SnakeLook::Dragon => {
                for way in [-1.0, 1.0] {
                    self.shape(
                        &[(-0.25, 0.32 * way), (0.3, 0.49 * way), (0.18, 0.32 * way)],
                        second,
                    );
                }
                for at in [-0.2, 0.3] {
                    self.chevron(at, -0.24, 0.27, 0.12, first);
                }
            }
            SnakeLook::Midas => {
                for across in [-0.25, 0.25] {
                    self.stripe([-0.5, 0.5], across, 0.025, first);
                }
                self.disc((0.5, 0.0), 0.055, first);
                self.disc((0.0, 0.0), 0.2, first);
                self.shape(&[(-0.19, 0.0), (0.0, 0.16), (0.19, 0.0), (0.0, -0.16)], second);
                self.disc((-0.04, -0.04), 0.04, Color::WHITE);
            }
        }
    }

    /// Where the body jumps, the patch goes straight on, so that nothing reaches across the board.
    fn pose(&self, along: f32) -> Pose {
        let (spine, place) = (self.spine, self.place + along);
        let link_at = |place: f32| (place.round() as usize).min(spine.links.len() - 1);
        let (own, other) = (link_at(self.place), link_at(place));
        let link = if own == other || spine.is_joined(own.max(other)) { other } else { own };
        spine.pose(link, place - link as f32)
    }

    fn point(&self, (along, across): (f32, f32)) -> Vec2 {
        let Pose { at, forward } = self.pose(along);
        at + forward.perp() * across * (self.girth)(self.place + along)
    }

    fn disc(&mut self, middle: (f32, f32), radius: f32, ink: Color) {
        self.canvas.disc(self.point(middle), radius * (self.girth)(self.place + middle.0), ink);
    }

    fn sparkle(&mut self, middle: (f32, f32), radius: f32, ink: Color) {
        let radii = Vec2::new(1.0, 0.3) * radius * (self.girth)(self.place + middle.0);
        self.canvas.star(self.point(middle), self.pose(middle.0).forward, 4, radii, ink);
    }

    /// A convex one.
    fn shape(&mut self, corners: &[(f32, f32)], ink: Color) {
        let outline = Vec::from_iter(corners.iter().map(|&corner| self.point(corner)));
        self.canvas.polygon(&outline, ink);
    }

    /// Its arms go `sweep` toward the tail, and `reach` to each side.
    fn chevron(&mut self, tip: f32, sweep: f32, reach: f32, width: f32, ink: Color) {
        for end in [-reach, reach] {
            let back = tip + sweep;
            self.shape(&[(tip, 0.0), (back, end), (back + width, end), (tip + width, 0.0)], ink);
        }
    }

    /// It follows the body's bends.
    fn stripe(&mut self, [from, to]: [f32; 2], across: f32, half_width: f32, ink: Color) {
        let steps = ((to - from) * 7.0).ceil() as u8;
        let ribs = Vec::from_iter((0..=steps).map(|step| {
            let along = from.lerp(to, f32::from(step) / f32::from(steps));
            Rib {
                at: self.point((along, across)),
                forward: self.pose(along).forward,
                half_width: half_width * (self.girth)(self.place + along),
                colour: ink.to_linear(),
            }
        }));
        self.canvas.ribbon(ribs);
    }
}
