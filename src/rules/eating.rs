//! Each snake finds what it is about to eat.

use bevy::prelude::*;

use super::{AddRule, Bonus, CellIndex, Food, Part, StepSet, snake::Stride};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Part::Core, StepSet::Eat, find_bites);
}

/// Something a snake eats.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meal {
    /// It makes the snake one longer.
    Food(Food),
    /// It gives points and no length.
    Bonus(Bonus),
    /// It takes length.
    Poison,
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
