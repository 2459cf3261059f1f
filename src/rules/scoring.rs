//! Meals become points, and quicken the pace.

use bevy::prelude::*;

use super::{
    Cell, Directions, Meal, Progress, RuleSet, Rules, Score, Scoring, Setup, Shrink, StepSet,
    Stride, speed::quicken, stride::Bite,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    let has_bitten = |strides: Query<&Stride>| strides.iter().any(|stride| stride.bite.is_some());
    rules.add(StepSet::Score, score_meals.run_if(has_bitten));
}

const DECAY_FROM: u64 = 100;
const DECAY_TO: u64 = 10;

/// A snake ate something.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ate {
    /// Which snake.
    pub snake: Entity,
    /// Where.
    pub cell: Cell,
    /// What it was.
    pub meal: Meal,
    /// What it gave.
    pub points: u64,
    /// On which step of the game.
    pub step: u64,
    /// The food's guarded sides, which are still drawn until the mouth is there.
    pub(crate) guards: Directions,
}

impl Meal {
    /// What it is worth once the game has taken this many steps.
    pub fn worth(self, rules: &Rules, steps: u64) -> u64 {
        let speed = u64::from(rules.speed.number());
        match (self, rules.scoring) {
            (Self::Food(_), Scoring::Count) => 1,
            (Self::Food(_), Scoring::Flat(points)) => points.into(),
            (Self::Food(_), Scoring::Level) => speed,
            (Self::Food(food), Scoring::Decay) => {
                let age = steps.saturating_sub(food.appeared);
                DECAY_FROM.saturating_sub(age).max(DECAY_TO)
            }
            // In Rush, each bite is given its points as it is taken.
            (Self::Food(_), Scoring::Rush) | (Self::Poison | Self::Other, _) => 0,
            (Self::Bonus(bonus), _) => rules.bonus.map_or(0, |rule| {
                u64::from(rule.points)
                    + u64::from(rule.points_per_speed) * speed
                    + u64::from(rule.points_per_step_left) * bonus.steps_left(steps)
            }),
        }
    }
}

fn score_meals(
    mut commands: Commands,
    mut snakes: Query<(Entity, &Stride, &mut Score)>,
    mut progress: ResMut<Progress>,
    setup: Res<Setup>,
) {
    for (snake, stride, mut score) in &mut snakes {
        let Some(Bite { meal, edible, guards, .. }) = stride.bite else {
            continue;
        };
        let points = meal.worth(&setup.rules, progress.steps).saturating_add(edible.points);
        score.0 = score.0.saturating_add(points);
        if let Meal::Food(_) = meal {
            progress.foods_eaten += 1;
            progress.step_time = quicken(progress.step_time, setup.rules.speed_up);
        }
        if edible.growth < 0 {
            commands.trigger(Shrink { snake, by: edible.growth.unsigned_abs() as usize });
        }
        commands.write_message(Ate {
            snake,
            cell: stride.to,
            meal,
            points,
            step: progress.steps,
            guards,
        });
    }
}
