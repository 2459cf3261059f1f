//! An enemy's head: what it wears says who it is, and its eyes say what it is about to do.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::colours::{Colours, DARK, GOLD};
use crate::{
    art::{Canvas, Scene, centre},
    rules::{
        Boss, GameView, Outcome,
        enemies::{BossPhase, Enemy, RivalSnake},
    },
};

/// Along and across.
const RADII: Vec2 = Vec2::new(0.48, 0.43);
/// A boss's head is this much larger than a player's.
const BOSS_SIZE: f32 = 1.16;
/// The steps for which a boss winces after a bite.
const WINCE_STEPS: f32 = 4.0;
const THROAT: Color = Color::srgb(0.5, 0.05, 0.12);
const PETAL: Color = Color::srgb(1.0, 0.62, 0.78);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mood {
    Watching,
    /// An attack is marked, or under way.
    Fierce,
    Diving,
    Asleep,
    Dazed,
    Hurt,
    Beaten,
    /// Beaten long ago, and asleep.
    Retired,
}

impl Mood {
    pub fn of(scene: &Scene) -> Self {
        let progress = scene.game.progress();
        let fight = match scene.game.enemy() {
            Enemy::Boss(fight) => fight,
            Enemy::Rival(rival) if rival.is_asleep => return Self::Asleep,
            _ if progress.outcome == Some(Outcome::Won) => return Self::Dazed,
            _ => return Self::Watching,
        };
        let is_sore = fight.last_bite.as_ref().is_some_and(|it| scene.since(it.step) < WINCE_STEPS);
        match fight.phase {
            BossPhase::Beaten => Self::Beaten,
            BossPhase::Diving(_) | BossPhase::Buried => Self::Diving,
            _ if is_sore => Self::Hurt,
            BossPhase::Resting { is_stunned: true, .. } => Self::Dazed,
            BossPhase::Resting { .. } => Self::Asleep,
            BossPhase::Charging { .. } | BossPhase::Throwing if progress.steps > 0 => Self::Fierce,
            _ => Self::Watching,
        }
    }
}

pub(super) struct EnemyHead {
    pub at: Vec2,
    pub forward: Vec2,
    /// `None` for the rival.
    pub boss: Option<Boss>,
    pub mood: Mood,
    pub colours: Colours,
    /// From the head to what it watches.
    pub gaze: Option<Vec2>,
    /// What it throbs and rolls its eyes by.
    pub seconds: f32,
}

impl EnemyHead {
    pub fn draw(&self, canvas: &mut Canvas) {
        let throb = match self.mood {
            Mood::Fierce | Mood::Hurt => 0.1 + 0.04 * (self.seconds * 16.0).sin(),
            Mood::Asleep => 0.03 * (self.seconds * 3.0).sin(),
            _ => 0.0,
        };
        let size = self.boss.map_or(1.0, |_| BOSS_SIZE + throb);
        canvas.scaled(self.at, size, |canvas| {
            [-1.0, 1.0].into_iter().for_each(|side| self.draw_horn(canvas, side));
            canvas.ellipse(self.at, self.forward, RADII + 0.05, DARK);
            canvas.ellipse(self.at, self.forward, RADII, *self.colours.skin.head);
            if matches!(self.mood, Mood::Fierce | Mood::Hurt) {
                self.draw_jaws(canvas);
            }
            self.draw_headgear(canvas);
            [-1.0, 1.0].into_iter().for_each(|side| self.draw_eye(canvas, side));
        });
    }

    fn point(&self, along: f32, across: f32) -> Vec2 {
        self.at + self.forward.rotate(Vec2::new(along, across))
    }

    /// A convex shape on one side of the head.
    fn shape(&self, canvas: &mut Canvas, side: f32, corners: &[[f32; 2]], ink: Color) {
        let corners = Vec::from_iter(corners.iter().map(|&[x, y]| self.point(x, side * y)));
        canvas.polygon(&corners, ink);
    }

    /// What sticks out from behind the skull.
    fn draw_horn(&self, canvas: &mut Canvas, side: f32) {
        let (trim, Some(boss)) = (self.colours.trim, self.boss) else {
            // The ends of the rival's mask.
            let knot = [[0.0, 0.4], [-0.42, 0.62], [-0.2, 0.3]];
            return self.shape(canvas, side, &knot, self.colours.trim);
        };
        match boss {
            Boss::Bramble => {
                let leaf = [[0.05, 0.3], [-0.05, 0.56], [-0.42, 0.66], [-0.3, 0.3]];
                self.shape(canvas, side, &leaf, *self.colours.skin.tail);
            }
            Boss::Sidewinder => {
                self.shape(canvas, side, &[[0.25, 0.3], [-0.3, 0.72], [-0.15, 0.3]], trim)
            }
            Boss::Spitter => {
                let spread = if self.mood == Mood::Fierce { 0.36 } else { 0.24 };
                let middle = self.point(-0.25, side * spread);
                canvas.ellipse(middle, self.forward, Vec2::new(0.45, 0.38), DARK);
                canvas.ellipse(middle, self.forward, Vec2::new(0.4, 0.33), *self.colours.skin.tail);
                canvas.disc(self.point(-0.33, side * (spread + 0.19)), 0.09, trim);
            }
            Boss::Charger => {
                self.shape(
                    canvas,
                    side,
                    &[[0.05, 0.3], [0.12, 0.52], [-0.1, 0.66], [-0.25, 0.3]],
                    trim,
                );
                self.shape(canvas, side, &[[0.05, 0.46], [0.6, 0.5], [-0.1, 0.66]], trim);
            }
            Boss::Ironback => {
                canvas.line(self.point(-0.1, 0.0), self.point(-0.1, side * 0.52), 0.09, trim);
                self.shape(
                    canvas,
                    side,
                    &[[0.58, 0.0], [0.42, 0.46], [0.1, 0.46], [0.1, 0.0]],
                    trim,
                );
            }
            Boss::King => self.shape(
                canvas,
                side,
                &[[0.1, 0.35], [-0.2, 0.66], [-0.5, 0.5], [-0.4, 0.1]],
                trim,
            ),
        }
    }

    fn draw_headgear(&self, canvas: &mut Canvas) {
        match self.boss {
            None => canvas.line(self.point(0.06, -0.24), self.point(0.06, 0.24), 0.22, DARK),
            Some(Boss::Bramble) => {
                let middle = self.point(-0.3, 0.0);
                for petal in 0..5_u8 {
                    let way = Vec2::from_angle(TAU * f32::from(petal) / 5.0).rotate(self.forward);
                    canvas.disc(middle + way * 0.13, 0.1, PETAL);
                }
                canvas.disc(middle, 0.08, GOLD);
            }
            Some(Boss::Ironback) => {
                canvas.line(self.point(-0.2, -0.36), self.point(-0.2, 0.36), 0.025, DARK);
                [-0.17, 0.0, 0.17]
                    .into_iter()
                    .for_each(|it| canvas.disc(self.point(-0.32, it), 0.04, DARK));
            }
            Some(Boss::King) if !matches!(self.mood, Mood::Beaten | Mood::Retired) => {
                for (grown, ink) in [(0.05, DARK), (0.0, GOLD)] {
                    let (band, wide, tip) = (-0.17 + grown, 0.3 + grown, -0.72 - 2.0 * grown);
                    let dip = band - 0.27 - 2.0 * grown;
                    let outline = [[band, wide], [tip + 0.08, wide + 0.1], [dip, 0.15], [tip, 0.0]];
                    let halves = outline.iter().map(|&[x, y]| self.point(x, y));
                    let others = outline[..3].iter().rev().map(|&[x, y]| self.point(x, -y));
                    canvas.fan(
                        self.point(band - 0.08, 0.0),
                        &Vec::from_iter(halves.chain(others)),
                        ink,
                    );
                }
                canvas.disc(self.point(-0.33, 0.0), 0.07, THROAT);
            }
            Some(_) => {}
        }
    }

    fn draw_jaws(&self, canvas: &mut Canvas) {
        canvas.ellipse(self.point(0.33, 0.0), self.forward, Vec2::new(0.16, 0.24), THROAT);
        for side in [-1.0, 1.0] {
            self.shape(canvas, side, &[[0.2, 0.05], [0.44, 0.12], [0.22, 0.19]], Color::WHITE);
        }
    }

    fn draw_eye(&self, canvas: &mut Canvas, side: f32) {
        let is_fierce = self.mood == Mood::Fierce;
        let along = if is_fierce || self.mood == Mood::Hurt { 0.0 } else { 0.08 };
        let eye = self.point(along, side * 0.22);
        let near = |x: f32, y: f32| eye + self.forward.rotate(Vec2::new(x, side * y));
        let lid = if self.boss.is_some() { DARK } else { Color::WHITE };
        let mut strokes = |points: [Vec2; 3]| {
            points.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], 0.032, lid));
        };
        match self.mood {
            Mood::Asleep | Mood::Retired => {
                return strokes([near(0.0, -0.11), near(0.07, 0.0), near(0.0, 0.11)]);
            }
            Mood::Hurt => return strokes([near(-0.09, 0.1), near(0.0, -0.09), near(0.09, 0.1)]),
            _ => canvas.disc(eye, 0.16, if is_fierce { GOLD } else { Color::WHITE }),
        }
        match self.mood {
            Mood::Beaten => {
                for y in [-0.075, 0.075] {
                    canvas.line(near(-0.075, -y), near(0.075, y), 0.03, DARK);
                }
            }
            Mood::Dazed => {
                let roll = Vec2::from_angle(side * (self.seconds * 9.0 + 2.0));
                canvas.disc(eye + roll.rotate(self.forward) * 0.09, 0.055, DARK);
            }
            _ => {
                let pupil =
                    eye + self.gaze.and_then(Vec2::try_normalize).unwrap_or(self.forward) * 0.06;
                let width = if self.boss.is_some() { 0.05 } else { 0.085 };
                canvas.ellipse(pupil, self.forward, Vec2::new(0.095, width), DARK);
                let frown = if is_fierce { 0.03 } else { -0.04 };
                canvas.line(near(frown, -0.15), near(-0.17, 0.13), 0.042, DARK);
            }
        }
    }
}

/// From a head to what it watches: for a boss the player, and for the rival the food that it has
/// noticed.
pub(super) fn gaze(game: GameView, from: Vec2) -> Option<Vec2> {
    let sights = match game.enemy() {
        Enemy::Boss(_) => game.snakes().map(|snake| snake.head()).collect(),
        _ => RivalSnake::noticed(game),
    };
    let ways = sights.into_iter().map(|cell| centre(cell) - from);
    ways.min_by(|one, other| one.length().total_cmp(&other.length()))
}
