//! Food comes in pairs. The head that eats one comes out on the other.

use bevy::prelude::*;

use super::Twist;
use crate::rules::{
    AddRule, Food, Position, Progress, StepSet, Stock, dice::Purpose, snake::Stride,
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Twist::Portal, StepSet::Eat, jump);
    app.add_rule(Twist::Portal, StepSet::Commit, take_twin);
    app.add_stocking(Twist::Portal, pair_up);
}

/// The other food of a pair.
#[derive(Component, Clone, Copy)]
pub(crate) struct Twin {
    other: Entity,
    /// The same for both, and for no other pair on the board.
    pub mark: u8,
}

/// The second of a pair, which a feast does not count.
#[derive(Component)]
pub(super) struct Echo;

fn jump(mut strides: Query<&mut Stride>, twins: Query<&Twin>, positions: Query<&Position>) {
    for mut stride in &mut strides {
        let twin = stride.bite.and_then(|bite| twins.get(bite.entity).ok());
        if let Some(position) = twin.and_then(|twin| positions.get(twin.other).ok()) {
            stride.to = position.0;
        }
    }
}

fn take_twin(mut commands: Commands, twins: Query<(Entity, &Twin)>) {
    for (food, _) in twins.iter().filter(|(_, twin)| !twins.contains(twin.other)) {
        commands.entity(food).despawn();
    }
}

fn pair_up(
    mut commands: Commands,
    singles: Query<(Entity, &Position), (With<Food>, Without<Twin>)>,
    twins: Query<&Twin>,
    stock: Stock,
    progress: Res<Progress>,
) {
    let mut marks = (0..=u8::MAX).filter(|&mark| twins.iter().all(|twin| twin.mark != mark));
    let mut laid = Vec::new();
    for (food, _) in singles.iter().sort_by_key::<&Position, _>(|position| position.0) {
        let number = progress.foods_eaten * 16 + laid.len() as u32;
        let cell = stock.pick_where(Purpose::Twin, number, |cell| !laid.contains(&cell));
        if let Some((cell, mark)) = cell.zip(marks.next()) {
            let echo = (
                Food { appeared: progress.steps },
                Position(cell),
                Echo,
                Twin { other: food, mark },
            );
            let other = commands.spawn(echo).id();
            commands.entity(food).insert(Twin { other, mark });
            laid.push(cell);
        }
    }
}
