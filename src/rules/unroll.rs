//! A snake with no room behind its start unrolls: its tail waits until it has its length.

use bevy::prelude::*;

use super::{AddRule, Part, StepSet, snake::Stride};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Part::Unroll, StepSet::Eat, hold_tails);
    app.add_rule(Part::Unroll, StepSet::Commit, pay_out);
}

/// The segments that are still to come.
#[derive(Component)]
pub(super) struct Coiled(pub u32);

fn hold_tails(mut snakes: Query<(&mut Stride, &Coiled)>) {
    for (mut stride, coiled) in &mut snakes {
        stride.unrolls = !stride.grows && coiled.0 > 0;
        stride.grows |= stride.unrolls;
    }
}

fn pay_out(mut snakes: Query<(&Stride, &mut Coiled)>) {
    for (_, mut coiled) in snakes.iter_mut().filter(|(stride, _)| stride.unrolls && !stride.halts) {
        coiled.0 -= 1;
    }
}
