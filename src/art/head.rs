//! A head with eyes that follow the food and a mouth that opens for it.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{
    AnimationState, Canvas, LEAST_VISIBLE, centre,
    figure::{Figure, SHADOW, SHADOW_DROP},
    jumps::HOOP_DISTANCE,
    vector,
};
use crate::rules::{Cell, GameView, SnakeView};

/// Along and across. The nose stops short of the next cell, so it never enters a wall.
const RADII: Vec2 = Vec2::new(0.48, 0.43);
/// The mouth starts to open this many cells from food.
const GAPE_DISTANCE: f32 = 2.6;
const THROAT: Color = Color::srgb(0.42, 0.07, 0.13);
const TONGUE: Color = Color::srgb(0.93, 0.25, 0.33);

#[derive(Default)]
pub(super) struct Face {
    /// Where the eyes look, relative to the head.
    pub gaze: Option<Vec2>,
    /// How far the mouth is open and the tongue out, from 0 to 1.
    pub gape: f32,
    pub tongue: f32,
    pub is_blinking: bool,
    /// The way it was going when it crashed.
    pub crashed: Option<Vec2>,
}

impl Face {
    pub fn of(game: GameView, snake: SnakeView, at: Vec2, animation: &AnimationState) -> Self {
        if let Some(crash) = snake.crash() {
            return Self { crashed: Some(vector(crash.heading)), ..default() };
        }
        let items = game.foods().into_iter().chain(game.bonus());
        let gaze = (items.chain(animation.unbitten().map(|ate| ate.cell)))
            .map(|cell| centre(cell) - at)
            .min_by(|one, other| one.length().total_cmp(&other.length()));

        let heading = vector(snake.heading());
        let hunger = |to: Vec2| {
            let aim = (to.normalize_or_zero().dot(heading) * 2.0).clamp(0.0, 1.0);
            ((GAPE_DISTANCE - to.length()) / 1.3).clamp(0.0, 1.0) * aim
        };
        let bites = animation.meals.iter().filter(|meal| meal.ate.snake == snake.entity());
        let closing = bites.filter_map(|meal| Some(1.0 - (animation.seconds - meal.bitten?) / 0.1));
        let is_guarded = |to: &Vec2| {
            let Vec2 { x, y } = at + *to;
            game.is_guarded(Cell::new(y as i32, x as i32), snake.heading())
        };
        let gape =
            closing.fold(gaze.filter(|to| !is_guarded(to)).map_or(0.0, hunger), f32::max).min(1.0);

        let has_room = !game.is_blocked(snake.head().toward(snake.heading()));
        let flick = (animation.seconds % 2.9 - 2.5) / 0.4;
        let tongue = if has_room && gape == 0.0 { (flick.max(0.0) * PI).sin() } else { 0.0 };
        let is_blinking = animation.since_end.is_none() && animation.seconds % 4.3 > 4.18;
        Self { gaze, gape, tongue, is_blinking, crashed: None }
    }
}

pub(super) fn draw_head(canvas: &mut Canvas, figure: &Figure, face: &Face, has_shadow: bool) {
    let spine = &figure.spine;
    let heading = vector(spine.links[0].entered);
    let forward = face.crashed.unwrap_or(spine.facing(0, spine.head));

    let draw = |canvas: &mut Canvas, at: Vec2| {
        if has_shadow && face.gape == 0.0 {
            canvas.ellipse(at + SHADOW_DROP + forward * 0.06, forward, RADII - 0.04, SHADOW);
        }
        Head { at, forward, figure, face }.draw(canvas);
    };
    let middle = centre(spine.links[0].cell);
    if spine.head == 0.0 || spine.is_joined(1) {
        return draw(canvas, middle - heading * spine.head);
    }
    // Half-way over a wrapping edge or through a portal, part of the head is on each side.
    let leaving = (centre(spine.links[1].cell), heading, spine.pose(1, spine.head - 1.0).at);
    for (cell, outward, at) in [leaving, (middle, -heading, middle - heading * spine.head)] {
        let side = Rect::from_center_half_size(cell + outward * (HOOP_DISTANCE - 1.0), Vec2::ONE);
        canvas.clipped(side, |canvas| draw(canvas, at));
    }
}

pub(super) struct Head<'a> {
    pub at: Vec2,
    pub forward: Vec2,
    pub figure: &'a Figure<'a>,
    pub face: &'a Face,
}

impl Head<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_skull(canvas);
        [-1.0, 1.0].into_iter().for_each(|side| self.draw_eye(canvas, side));
    }

    fn point(&self, along: f32, across: f32) -> Vec2 {
        self.at + self.forward.rotate(Vec2::new(along, across))
    }

    fn draw_skull(&self, canvas: &mut Canvas) {
        let Face { gape, tongue, .. } = *self.face;
        let skin = self.figure.colour(self.figure.spine.head).into();
        if tongue > LEAST_VISIBLE {
            let fork = 0.4 + 0.28 * tongue;
            canvas.line(self.point(0.4, 0.0), self.point(fork, 0.0), 0.03, TONGUE);
            for side in [-0.08, 0.08] {
                let tip = self.point(fork + 0.13 * tongue, side * tongue);
                canvas.line(self.point(fork, 0.0), tip, 0.025, TONGUE);
            }
        }
        if gape < LEAST_VISIBLE {
            canvas.ellipse(self.at, self.forward, RADII, skin);
            return;
        }

        canvas.ellipse(self.point(0.1, 0.0), self.forward, Vec2::new(0.3, 0.36), THROAT);
        let (lip, steps) = (0.8 * gape, 4 * canvas.quarter_steps(RADII.x) + 2);
        let rim = (0..=steps).map(|step| {
            let angle = lip + (TAU - 2.0 * lip) * step as f32 / steps as f32;
            let on_rim = Vec2::from_angle(angle) * (RADII + Vec2::Y * 0.04 * gape);
            self.point(on_rim.x, on_rim.y)
        });
        let outline: Vec<Vec2> = rim.chain([self.point(0.3 - 0.2 * gape, 0.0)]).collect();
        canvas.fan(self.point(-0.1, 0.0), &outline, skin);
    }

    fn draw_eye(&self, canvas: &mut Canvas, side: f32) {
        let palette = self.figure.palette;
        let eye = self.point(0.06 - 0.16 * self.face.gape, side * 0.22);
        if self.face.is_blinking {
            let lid = self.forward.perp() * 0.1;
            canvas.line(eye - lid, eye + lid, 0.03, *palette.pupil);
            return;
        }
        canvas.disc(eye, 0.165, *palette.eye);
        if self.face.crashed.is_some() {
            for stroke in [Vec2::splat(0.07), Vec2::new(0.07, -0.07)] {
                canvas.line(eye - stroke, eye + stroke, 0.027, *palette.pupil);
            }
        } else {
            let look = self.face.gaze.map_or(self.forward, |to| to.normalize_or(self.forward));
            canvas.disc(eye + look * 0.065, 0.088, *palette.pupil);
        }
    }
}
