//! Each snake picks the cell its head goes to.

use bevy::prelude::*;

use super::{AddRule, Body, NextHeading, Part, Setup, StepSet, snake::Stride};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Part::Core, StepSet::Steer, begin_strides);
    app.add_rule(Part::Core, StepSet::Move, aim_strides);
}

fn begin_strides(mut snakes: Query<(&mut Stride, &NextHeading, &Body)>) {
    for (mut stride, next, body) in &mut snakes {
        *stride = Stride { heading: next.0, from: body.head_cell, ..default() };
    }
}

fn aim_strides(mut strides: Query<&mut Stride>, setup: Res<Setup>) {
    let rules = &setup.rules;
    for mut stride in &mut strides {
        stride.to = rules.size.neighbour(stride.from, stride.heading, rules.edges);
    }
}
