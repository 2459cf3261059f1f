//! Each food that can be chosen. All have the theme's colour for food, so that none can be taken for
//! poison or a bonus.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{Canvas, canvas::Rib, dots::Sprite, figure::SHADOW};
use crate::theme::{FoodLook, Palette};

const SHINE: Color = Color::srgba(1.0, 1.0, 1.0, 0.4);

pub(super) fn sprite(palette: &Palette) -> Sprite {
    match palette.outfit.food {
        FoodLook::Apple => ["..##.", ".##..", "#####", "#####", ".###."],
        FoodLook::Cherries => ["..##.", ".#.#.", ".#.#.", "##.##", "##.##"],
        FoodLook::Strawberry => [".#.#.", "#####", "#####", ".###.", "..#.."],
        FoodLook::Melon => [".....", "#####", "#####", ".###.", "....."],
        FoodLook::Chilli => ["....#", "..##.", "..###", ".###.", "###.."],
        FoodLook::Heart => ["##.##", "#####", "#####", ".###.", "..#.."],
        FoodLook::Herring => [".....", "#.##.", "#####", "#.##.", "....."],
    }
}

pub(super) fn draw(canvas: &mut Canvas, at: Vec2, size: f32, palette: &Palette) {
    let (flesh, leaf) = (*palette.food, *palette.leaf);
    let mut pen = Pen { canvas, at, size };
    pen.oval(vec2(0.0, 0.3), 0.0, vec2(0.31, 0.16), SHADOW);
    match palette.outfit.food {
        FoodLook::Apple => {
            for side in [-1.0, 1.0] {
                pen.oval(vec2(side * 0.11, 0.06), side * 0.2, vec2(0.27, 0.335), flesh);
            }
            pen.oval(vec2(0.13, -0.34), -0.65, vec2(0.17, 0.08), leaf);
            pen.oval(vec2(-0.19, -0.04), 0.35, vec2(0.055, 0.1), SHINE);
        }
        FoodLook::Cherries => {
            for cherry in [vec2(-0.21, 0.14), vec2(0.21, 0.2)] {
                pen.line(cherry, vec2(0.06, -0.38), 0.03, leaf);
                pen.disc(cherry, 0.225, flesh);
                pen.disc(cherry - 0.08, 0.055, SHINE);
            }
            pen.oval(vec2(0.21, -0.36), 0.2, vec2(0.16, 0.075), leaf);
        }
        FoodLook::Strawberry => {
            pen.oval(vec2(0.0, -0.04), 0.0, vec2(0.36, 0.25), flesh);
            for side in [-1.0, 1.0] {
                pen.oval(vec2(side * 0.09, 0.1), side * 0.45, vec2(0.2, 0.35), flesh);
                pen.oval(vec2(side * 0.14, -0.28), side * 0.25, vec2(0.17, 0.07), leaf);
                for seed in [vec2(0.2, -0.04), vec2(0.1, 0.15)] {
                    pen.oval(seed * vec2(side, 1.0), 0.0, vec2(0.026, 0.042), *palette.eye);
                }
            }
            pen.oval(vec2(0.0, -0.04), 0.0, vec2(0.026, 0.042), *palette.eye);
            pen.line(vec2(0.0, -0.24), vec2(0.02, -0.42), 0.04, leaf);
        }
        FoodLook::Melon => {
            let (middle, tilt) = (vec2(-0.05, -0.11), -0.35);
            let toward = |part: f32| Vec2::from_angle(tilt + PI * part);
            for (radius, ink) in [(0.46, leaf), (0.37, flesh)] {
                pen.outline(middle + toward(0.5) * 0.2, |part| middle + toward(part) * radius, ink);
            }
            for part in [0.2, 0.5, 0.8] {
                pen.oval(
                    middle + toward(part) * 0.21,
                    tilt + PI * part,
                    vec2(0.055, 0.032),
                    *palette.pupil,
                );
            }
        }
        FoodLook::Chilli => {
            let (stalk, bend, tip) = (vec2(0.17, -0.14), vec2(0.17, 0.32), vec2(-0.43, 0.33));
            pen.disc(stalk, 0.2, flesh);
            pen.horn([stalk, bend, tip], 0.2, flesh);
            pen.oval(vec2(0.17, -0.27), 0.0, vec2(0.18, 0.08), leaf);
            pen.line(vec2(0.17, -0.3), vec2(0.27, -0.43), 0.04, leaf);
            pen.oval(vec2(0.07, 0.0), 0.25, vec2(0.035, 0.11), SHINE);
        }
        FoodLook::Heart => {
            let edge = |part: f32| {
                let angle = TAU * part * 0.975;
                let waves = [13.0, -5.0, -2.0, -1.0].into_iter().zip(1_u8..);
                let height: f32 =
                    waves.map(|(size, it)| size * (angle * f32::from(it)).cos()).sum();
                vec2(16.0 * angle.sin().powi(3), -height - 2.0) / 38.0
            };
            pen.outline(vec2(0.0, 0.02), edge, flesh);
            pen.oval(vec2(-0.22, -0.18), 0.6, vec2(0.055, 0.1), SHINE);
        }
        FoodLook::Herring => {
            for side in [-1.0, 1.0] {
                pen.oval(vec2(-0.31, 0.04 + side * 0.1), -side * 0.8, vec2(0.19, 0.08), flesh);
            }
            pen.oval(vec2(0.03, -0.17), 0.5, vec2(0.16, 0.09), flesh);
            pen.oval(vec2(0.1, 0.04), 0.0, vec2(0.36, 0.24), flesh);
            pen.oval(vec2(0.03, 0.12), -0.3, vec2(0.11, 0.05), SHINE);
            pen.disc(vec2(0.27, -0.01), 0.075, *palette.eye);
            pen.disc(vec2(0.285, -0.01), 0.04, *palette.pupil);
        }
    }
}

/// Draws in a food's own cell, whatever its place and size.
struct Pen<'c> {
    canvas: &'c mut Canvas,
    at: Vec2,
    size: f32,
}

impl Pen<'_> {
    fn place(&self, point: Vec2) -> Vec2 {
        self.at + point * self.size
    }

    fn oval(&mut self, middle: Vec2, angle: f32, radii: Vec2, ink: Color) {
        self.canvas.ellipse(self.place(middle), Vec2::from_angle(angle), radii * self.size, ink);
    }

    fn disc(&mut self, middle: Vec2, radius: f32, ink: Color) {
        self.oval(middle, 0.0, Vec2::splat(radius), ink);
    }

    fn line(&mut self, from: Vec2, to: Vec2, half_width: f32, ink: Color) {
        if self.is_visible() {
            self.canvas.line(self.place(from), self.place(to), half_width * self.size, ink);
        }
    }

    /// `edge` goes from 0 to 1.
    fn outline(&mut self, middle: Vec2, edge: impl Fn(f32) -> Vec2, ink: Color) {
        if self.is_visible() {
            let points =
                Vec::from_iter((0..40_u8).map(|it| self.place(edge(f32::from(it) / 39.0))));
            self.canvas.fan(self.place(middle), &points, ink);
        }
    }

    /// A curve that narrows to a point.
    fn horn(&mut self, [from, bend, to]: [Vec2; 3], half_width: f32, ink: Color) {
        let ribs = Vec::from_iter((0..=10_u8).map(|step| {
            let part = f32::from(step) / 10.0;
            let (early, late) = (from.lerp(bend, part), bend.lerp(to, part));
            Rib {
                at: self.place(early.lerp(late, part)),
                forward: (late - early).normalize(),
                half_width: half_width * self.size * (1.0 - part * part),
                colour: ink.to_linear(),
            }
        }));
        if self.is_visible() {
            self.canvas.ribbon(ribs);
        }
    }

    /// A shape of no size would still have a rim.
    fn is_visible(&self) -> bool {
        self.size > 2.0 * self.canvas.pixel
    }
}
