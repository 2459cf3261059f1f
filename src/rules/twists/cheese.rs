//! The body has a hole on every other cell, as on a chessboard, and a head can cross there.

use bevy::prelude::*;

use super::passable::{Hole, SOLID_FRONT, make_fronts_solid};
use crate::rules::{
    Body, Cell, Passable, Position, Progress, RestockSet, RuleSet, Stride, rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule = TwistModule::new("cheese", plugin);

fn plugin(rules: &mut RuleSet) {
    rules.save::<Hole>();
    rules.restock(RestockSet::Clear, (punch_holes, make_fronts_solid).chain());
}

/// Whether a body has a hole where it lies on this cell.
pub(crate) fn has_hole(cell: Cell) -> bool {
    (cell.row + cell.column) % 2 == 1
}

fn punch_holes(
    mut commands: Commands,
    snakes: Query<(&Body, &Stride)>,
    whole: Query<(Entity, &Position), Without<Hole>>,
    progress: Res<Progress>,
) {
    for (body, stride) in &snakes {
        // A step takes one segment past the neck, but a meal may turn the whole snake round.
        let changed = if progress.steps == 0 || stride.eats_food() { body.length() } else { 1 };
        for (segment, &at) in whole.iter_many(body.segments().skip(SOLID_FRONT).take(changed)) {
            if has_hole(at.0) {
                commands.entity(segment).insert((Hole, Passable, at));
            }
        }
    }
}
