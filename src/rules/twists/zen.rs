//! A crash only stops the snake until it turns. With no way left to turn, the game does end.

use bevy::prelude::*;

use super::Twist;
use crate::rules::{AddRule, Body, CellIndex, Direction, Setup, StepSet, snake::Stride};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Twist::Zen, StepSet::Collide, halt);
}

fn halt(mut snakes: Query<(&mut Stride, &Body)>, index: Res<CellIndex>, setup: Res<Setup>) {
    let rules = &setup.rules;
    for (mut stride, body) in snakes.iter_mut().filter(|(stride, _)| stride.crash.is_some()) {
        let is_way_out = |way| {
            let cell = rules.size.neighbour(stride.from, way, rules.edges);
            rules.size.contains(cell)
                && index.solid(cell).is_none_or(|solid| body.tail() == Some(solid))
        };
        if Direction::ALL.into_iter().filter(|&way| way != stride.heading).any(is_way_out) {
            *stride = Stride { halts: true, crash: None, bite: None, ..*stride };
        }
    }
}
