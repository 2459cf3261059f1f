//! A level with a goal is won by eating that many foods.

use bevy::prelude::*;

use super::{Outcome, Progress, Setup, StepSet, rule_set::RuleModule};

pub(super) const MODULE: RuleModule = RuleModule::new(
    |setup| setup.level.goal.is_some(),
    |rules| rules.add(StepSet::Score, reach_goal),
);

fn reach_goal(mut progress: ResMut<Progress>, setup: Res<Setup>) {
    if setup.level.goal.is_some_and(|goal| progress.foods_eaten >= goal) && !progress.is_over() {
        progress.outcome = Some(Outcome::Won);
    }
}
