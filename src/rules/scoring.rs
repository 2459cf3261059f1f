//! Meals become points, and quicken the pace.

use std::{fmt, str::FromStr};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    AddRule, Cell, Meal, ParseError, Part, Progress, Rules, Setup, StepSet, snake::Stride,
    speed::quicken,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ate>();
    app.add_rule(Part::Core, StepSet::Score, score_meals);
}

const DECAY_FROM: u64 = 100;
const DECAY_TO: u64 = 10;
const MOST_FLAT_POINTS: u32 = 1_000_000;

/// What a food is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Scoring {
    /// 1 a food.
    Count,
    /// This many a food.
    Flat(u32),
    /// 100 when it appears, 1 less each step, never under 10.
    Decay,
    /// The number of the speed.
    Level,
}

/// A snake's points.
#[derive(Component, Debug, Clone, Copy, Default, Deref)]
pub struct Score(u64);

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
            (Self::Poison, _) => 0,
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
        let Some(meal) = stride.bite.map(|bite| bite.meal) else {
            continue;
        };
        let points = meal.worth(&setup.rules, progress.steps);
        score.0 = score.0.saturating_add(points);
        if let Meal::Food(_) = meal {
            progress.foods_eaten += 1;
            progress.step_time = quicken(progress.step_time, setup.rules.speed_up);
        }
        commands.write_message(Ate { snake, cell: stride.to, meal, points, step: progress.steps });
    }
}

impl fmt::Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Count => f.write_str("count"),
            Self::Flat(points) => write!(f, "flat:{points}"),
            Self::Decay => f.write_str("decay"),
            Self::Level => f.write_str("level"),
        }
    }
}

impl FromStr for Scoring {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let scoring = match text.trim().to_lowercase().strip_prefix("flat:") {
            Some(points) => (points.trim().parse().ok())
                .filter(|points| (1..=MOST_FLAT_POINTS).contains(points))
                .map(Self::Flat),
            None => crate::text::find_named([Self::Count, Self::Decay, Self::Level], text),
        };
        let expected = "a way to score (count, decay, level, or flat:N with N from 1 to 1000000)";
        scoring.ok_or_else(|| ParseError::new(text, expected))
    }
}

stored_as_text!(Scoring);
