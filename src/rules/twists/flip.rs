//! Head and tail swap on eating.

use bevy::prelude::*;

use super::Twist;
use crate::rules::{
    AddRule, Body, CellIndex, Heading, NextHeading, Position, Segment, Setup, StepSet,
    snake::Stride,
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Twist::Flip, StepSet::Score, flip);
}

fn flip(
    mut snakes: Query<(&Stride, &mut Body, &mut Heading, &mut NextHeading)>,
    mut segments: Query<(&Position, &mut Segment)>,
    index: Res<CellIndex>,
    setup: Res<Setup>,
) {
    for (stride, mut body, mut heading, mut next) in &mut snakes {
        if !stride.eats_food() {
            continue;
        }
        // Each segment is now entered from the one that it used to lead into.
        let mut way_back = stride.heading.opposite();
        let mut along = segments.iter_many_mut(body.segments.iter());
        let mut new_head = stride.to;
        while let Some((position, mut segment)) = along.fetch_next() {
            heading.0 = way_back;
            way_back = std::mem::replace(&mut segment.entered, way_back).opposite();
            new_head = position.0;
        }
        body.segments.make_contiguous().reverse();
        body.head_cell = new_head;

        // The player has had no time to aim, so it sets off by a clear way if there is one.
        let rules = &setup.rules;
        let is_clear = |&way: &_| {
            let cell = rules.size.neighbour(new_head, way, rules.edges);
            rules.size.contains(cell) && index.solid(cell).is_none()
        };
        let ways = [heading.0, way_back, heading.clockwise(), heading.anticlockwise()];
        next.0 = ways.into_iter().find(is_clear).unwrap_or(heading.0);
    }
}
