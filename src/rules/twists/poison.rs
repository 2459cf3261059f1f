//! Bad food takes length. It moves whenever good food is eaten, so it never stops a win.

use bevy::prelude::*;

use super::Twist;
use crate::rules::{
    AddRule, Body, Cell, CellIndex, Meal, Position, Progress, StepSet, Stock, dice::Purpose,
    eating::Bite, snake::Stride,
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Twist::Poison, StepSet::Eat, find_poison);
    app.add_rule(Twist::Poison, StepSet::Score, digest);
    app.add_stocking(Twist::Poison, scatter);
}

const POISONS: u32 = 3;
const LENGTH_LOST: usize = 3;
const LEAST_LENGTH: usize = 2;
/// Poison appears more moves than this from the head.
const CLEARANCE: u32 = 2;

/// Bad food.
#[derive(Component, Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Poison;

fn find_poison(
    mut strides: Query<&mut Stride>,
    poisons: Query<(), With<Poison>>,
    index: Res<CellIndex>,
) {
    for mut stride in &mut strides {
        if let Some(entity) = index.item(stride.to).filter(|&item| poisons.contains(item)) {
            stride.bite = Some(Bite { entity, meal: Meal::Poison });
        }
    }
}

fn digest(
    mut commands: Commands,
    snake: Single<(&Stride, &mut Body)>,
    poisons: Query<Entity, With<Poison>>,
) {
    let (stride, mut body) = snake.into_inner();
    match stride.bite.map(|bite| bite.meal) {
        Some(Meal::Poison) => {
            let kept =
                body.length().saturating_sub(LENGTH_LOST).max(LEAST_LENGTH).min(body.length());
            body.segments.drain(kept..).for_each(|segment| commands.entity(segment).despawn());
            body.vacated = None;
        }
        Some(Meal::Food(_)) => poisons.iter().for_each(|poison| commands.entity(poison).despawn()),
        _ => {}
    }
}

fn scatter(
    mut commands: Commands,
    snake: Single<(&Stride, &Body)>,
    stock: Stock,
    progress: Res<Progress>,
) {
    let (stride, body) = *snake;
    let has_eaten = stride.eats_food();
    if progress.is_over() || (progress.steps > 0 && !has_eaten) {
        return;
    }
    let (head, mut laid) = (body.head_cell(), Vec::new());
    for number in 0..POISONS {
        let is_fair = |cell: Cell| {
            head.row.abs_diff(cell.row) + head.column.abs_diff(cell.column) > CLEARANCE
        };
        let number = progress.foods_eaten * POISONS + number;
        if let Some(cell) =
            stock.pick_where(Purpose::Poison, number, |cell| is_fair(cell) && !laid.contains(&cell))
        {
            commands.spawn((Poison, Position(cell)));
            laid.push(cell);
        }
    }
}
