//! Patrols, the rival and the bosses.

mod bodies;
mod debris;
mod faces;
mod looks;
mod marks;
mod patrols;
mod sprites;
mod status;

use super::{Drawer, Redraw};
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
