//! A level with a goal is won by eating that many foods.

use bevy::prelude::*;

use super::{AddRule, Outcome, Part, Progress, Setup, StepSet};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Part::Goal, StepSet::Score, reach_goal);
}

fn reach_goal(mut progress: ResMut<Progress>, setup: Res<Setup>) {
    if setup.level.goal.is_some_and(|goal| progress.foods_eaten >= goal) && !progress.is_over() {
        progress.outcome = Some(Outcome::Won);
    }
}
