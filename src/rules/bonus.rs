//! A bonus appears after every Nth food, and leaves when its time is up.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{AddRule, Cell, Part, Position, Progress, StepSet, Stock, dice::Purpose};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BonusAppeared>();
    app.init_resource::<BonusesOffered>();
    app.add_rule(Part::Bonus, StepSet::Restock, restock_bonus);
}

/// When a bonus appears, and what it is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BonusRule {
    /// It appears each time this many foods have been eaten.
    pub every: u16,
    /// It stays for this many steps.
    pub steps: u16,
    /// Its least worth.
    pub points: u16,
    /// Added once for each number of the speed.
    pub points_per_speed: u16,
    /// Added once for each step it had left.
    pub points_per_step_left: u16,
}

impl BonusRule {
    /// Every 10th food, for 40 steps: 100, and 10 a step left.
    pub const ARCADE: Self =
        Self { every: 10, steps: 40, points: 100, points_per_speed: 0, points_per_step_left: 10 };

    /// Every 5th food, for 20 steps: 5 x (speed + 1), and 2 a step left.
    pub const POCKET: Self =
        Self { every: 5, steps: 20, points: 5, points_per_speed: 5, points_per_step_left: 2 };
}

/// Points for a snake that gets there in time. There is one at most.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bonus {
    /// The last step on which it can be eaten.
    pub last_step: u64,
}

impl Bonus {
    /// How long it stays once the game has taken this many steps.
    pub fn steps_left(self, steps: u64) -> u64 {
        self.last_step.saturating_sub(steps)
    }
}

/// A bonus came onto the board.
#[derive(Message, Debug, Clone, Copy)]
#[non_exhaustive]
pub struct BonusAppeared {
    /// Where.
    pub cell: Cell,
}

#[derive(Resource, Default)]
pub(super) struct BonusesOffered(u32);

fn restock_bonus(
    mut commands: Commands,
    bonuses: Query<(Entity, &Bonus)>,
    mut offered: ResMut<BonusesOffered>,
    progress: Res<Progress>,
    stock: Stock,
) {
    let Some(rule) = stock.setup.rules.bonus.filter(|_| !progress.is_over()) else {
        return;
    };
    let earned = progress.foods_eaten / u32::from(rule.every);
    let is_due = earned > offered.0;

    for (entity, bonus) in &bonuses {
        if is_due || bonus.steps_left(progress.steps) == 0 {
            commands.entity(entity).despawn();
        }
    }
    if !is_due {
        return;
    }

    offered.0 = earned;
    if let Some(cell) = stock.pick(Purpose::Bonus, earned) {
        let last_step = progress.steps + u64::from(rule.steps);
        commands.spawn((Bonus { last_step }, Position(cell)));
        commands.write_message(BonusAppeared { cell });
    }
}
