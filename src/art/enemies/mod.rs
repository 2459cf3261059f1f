//! Patrols, the rival and the bosses.

mod bodies;
mod colours;
mod debris;
mod faces;
mod marks;
mod patrols;
mod sprites;
mod status;

pub(super) use self::bodies::draw_posed_boss;
use super::{Drawer, Redraw, Scene};
use crate::rules::enemies::Enemy;

pub(super) const DRAWERS: &[Drawer] = &[
    patrols::TRACKS,
    marks::MARKS,
    debris::DEBRIS,
    patrols::PATROLS,
    bodies::ENEMY,
    status::STATUS,
];

const WHILE_ENEMY: Redraw =
    Redraw::While(|scene| scene.is_smooth() && !matches!(scene.game.enemy(), Enemy::Absent));

/// The time that pulses and spins go by. It stands still with reduced motion.
fn motion_seconds(scene: &Scene) -> f32 {
    if scene.animation.calm { 0.0 } else { scene.animation.seconds }
}
