//! Patrols, the rival and the bosses. They are pieces that the rules move, and have no seats.
//!
//! They move after the player, and never onto a snake. So only a head that runs into one dies.

mod acts;
mod attacks;
mod body;
mod boss;
mod burrowing;
mod debris;
mod enemy;
mod fight;
mod forecast;
mod patrol;
mod rival;
mod routes;
mod scripts;
mod start;
#[cfg(test)]
mod tests;
mod walking;

pub(super) use self::start::spawn;
pub(crate) use self::{
    body::{CELL, EnemyBody},
    boss::Boss,
    debris::{CrownGap, Debris},
    enemy::Enemy,
    fight::{BossPhase, Fight},
    patrol::Patrol,
    rival::RivalSnake,
    scripts::DebrisKind,
};
use super::{Piece, RuleSet, Timed, rule_set::RuleModule};

pub(super) const MODULE: RuleModule = RuleModule::new(
    |it| it.level.has_any(|piece| matches!(piece, Piece::Patrol(_) | Piece::Enemy)),
    plugin,
);

/// It keeps a piece off computer players' maps. They go by the forecast instead.
const PASSING: Timed = Timed { reach: 0, from: 0, until: 0 };

fn plugin(rules: &mut RuleSet) {
    patrol::plugin(rules);
    if rules.setup.level.has(Piece::Enemy) {
        enemy::plugin(rules);
    }
}
