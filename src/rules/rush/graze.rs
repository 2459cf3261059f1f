//! To pass close by a wall or the body scores a little. Only apples earn the right to more, so
//! circling gives nothing.

use bevy::prelude::*;

use super::{Happening, Perk, Rush};
use crate::rules::{Body, CellIndex, Progress, RuleSet, Score, Setup, StepSet, Stride};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.add(StepSet::Score, graze);
}

/// Each apple earns one, and this many can be saved up.
const MOST_SAVED: u32 = 8;
const POINTS: u32 = 1;
const DAREDEVIL_POINTS: u32 = 3;

fn graze(
    mut snakes: Query<(&Stride, &Body, &mut Score)>,
    mut rush: ResMut<Rush>,
    index: Res<CellIndex>,
    setup: Res<Setup>,
    progress: Res<Progress>,
) {
    let (size, edges) = (setup.rules.size, setup.rules.edges);
    for (stride, body, mut score) in snakes.iter_mut().filter(|(it, ..)| it.is_moving()) {
        rush.grazes_left = (rush.grazes_left + u32::from(stride.eats_food())).min(MOST_SAVED);
        let sides = [stride.heading.clockwise(), stride.heading.anticlockwise()];
        let beside = sides.map(|side| size.neighbour(stride.to, side, edges));
        let past = beside.into_iter().find(|&it| !size.contains(it) || index.solid(it).is_some());
        let Some(past) = past.filter(|_| rush.grazes_left > 0) else { continue };

        let is_daredevil = rush.has(Perk::Daredevil);
        let points = if is_daredevil { DAREDEVIL_POINTS } else { POINTS };
        let points = rush.multiplied(points, body.length(), 0);
        if is_daredevil {
            rush.chain.hold();
        }
        score.0 += points;
        rush.grazes_left -= 1;
        rush.tally.grazes += 1;
        rush.tally.graze_points += points;
        rush.note(progress.steps, stride.to, Happening::Graze { past });
    }
}
