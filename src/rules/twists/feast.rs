//! Several foods at once.

use bevy::prelude::*;

use crate::rules::{
    CellPicker, Food, FoodSlot, Progress, RestockSet, RuleSet, Setup, Twist, Twists, dice::Purpose,
    rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule =
    TwistModule { amounts: Twists::FEASTS, ..TwistModule::new("feast", plugin) };

pub(in crate::rules) fn plugin(rules: &mut RuleSet) {
    if rules.setup.level.has_random_food() {
        rules.restock(RestockSet::ExtraFood, add_food);
    }
}

const FEAST: Purpose = Purpose(4);

impl Twists {
    /// How many foods a feast can have.
    pub const FEASTS: &[u8] = &[3, 5, 10];

    /// How many foods there are at once.
    pub fn foods(self) -> u8 {
        self.amount(Twist::Feast).unwrap_or(1)
    }
}

/// The stream of the food that refills a feast once this many have been eaten.
pub(in crate::rules) fn stream_after(twists: Twists, eaten: u32) -> Option<(Purpose, u32)> {
    let wanted = u32::from(twists.amount(Twist::Feast)?);
    Some((FEAST, eaten * wanted + wanted - 1))
}

fn add_food(
    mut commands: Commands,
    foods: Query<(), With<FoodSlot>>,
    picker: CellPicker,
    setup: Res<Setup>,
    progress: Res<Progress>,
) {
    let wanted = if progress.is_over() { 0 } else { setup.foods() };
    let mut laid = Vec::new();
    for slot in foods.count() as u32..wanted {
        let number = progress.foods_eaten * wanted + slot;
        if let Some(cell) = picker.free_cells().pick_open(FEAST, number, |it| !laid.contains(&it)) {
            commands.spawn(Food::at(cell, progress.steps));
            laid.push(cell);
        }
    }
}
