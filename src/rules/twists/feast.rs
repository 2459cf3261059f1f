//! Several foods at once.

use bevy::prelude::*;

use super::{Twist, portal::Echo};
use crate::rules::{AddRule, Food, Position, Progress, Stock, dice::Purpose};

pub(super) fn plugin(app: &mut App) {
    app.add_stocking(Twist::Feast, lay_table);
}

fn lay_table(
    mut commands: Commands,
    foods: Query<(), (With<Food>, Without<Echo>)>,
    stock: Stock,
    progress: Res<Progress>,
) {
    let wanted = if progress.is_over() { 0 } else { u32::from(stock.setup.rules.twists.foods()) };
    let mut laid = Vec::new();
    for dish in foods.count() as u32..wanted {
        let number = progress.foods_eaten * wanted + dish;
        if let Some(cell) = stock.pick_where(Purpose::Feast, number, |cell| !laid.contains(&cell)) {
            commands.spawn((Food { appeared: progress.steps }, Position(cell)));
            laid.push(cell);
        }
    }
}
