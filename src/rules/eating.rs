//! Each snake finds what it is about to eat.

use bevy::prelude::*;

use super::{Bonus, CellIndex, Food, Step, StepSet, snake::Stride};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, find_bites.in_set(StepSet::Eat));
}

/// Something a snake eats.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meal {
    /// It makes the snake one longer.
    Food(Food),
    /// It gives points and no length.
    Bonus(Bonus),
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Bite {
    pub entity: Entity,
    pub meal: Meal,
}

fn find_bites(
    mut strides: Query<&mut Stride>,
    items: Query<(Option<&Food>, Option<&Bonus>)>,
    index: Res<CellIndex>,
) {
    for mut stride in &mut strides {
        let Some(entity) = index.item(stride.to) else {
            continue;
        };
        let meal = match items.get(entity) {
            Ok((Some(&food), _)) => Meal::Food(food),
            Ok((_, Some(&bonus))) => Meal::Bonus(bonus),
            _ => continue,
        };
        stride.bite = Some(Bite { entity, meal });
        stride.grows = matches!(meal, Meal::Food(_));
    }
}
