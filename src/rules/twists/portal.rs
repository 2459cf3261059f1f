//! Food comes in pairs. The head that eats one comes out on the other.

use bevy::prelude::*;

use crate::{
    locale::phrase,
    rules::{
        CellPicker, Food, Paired, Position, Progress, RestockSet, RuleSet, Twist,
        dice::Purpose,
        pieces::Placed,
        rule_set::{Clash, TwistModule},
    },
};

pub(super) const TWIST: TwistModule = TwistModule {
    clashes: &[Clash { with: Twist::Mirror, reason: || phrase!("error-clash-portal-mirror") }],
    ..TwistModule::new("portal", plugin)
};

fn plugin(rules: &mut RuleSet) {
    rules.restock(RestockSet::Clear, clear_leftovers);
    rules.restock(RestockSet::Links, pair_up);
}

const TWIN: Purpose = Purpose(6);

fn clear_leftovers(mut commands: Commands, foods: Query<(Entity, &Paired)>) {
    for (food, pair) in &foods {
        if foods.iter().all(|(other, other_pair)| other == food || other_pair != pair) {
            commands.entity(food).despawn();
        }
    }
}

fn pair_up(
    mut commands: Commands,
    singles: Query<(Entity, &Position), (With<Food>, Without<Paired>, Without<Placed>)>,
    pairs: Query<&Paired>,
    picker: CellPicker,
    progress: Res<Progress>,
) {
    let unused = (0..=u8::MAX).map(Paired).filter(|pair| pairs.iter().all(|used| used != pair));
    let mut laid = Vec::new();
    for ((food, _), pair) in singles.iter().sort_by_key::<&Position, _>(|it| it.0).zip(unused) {
        let number = progress.foods_eaten * 16 + laid.len() as u32;
        if let Some(cell) = picker.free_cells().pick_open(TWIN, number, |it| !laid.contains(&it)) {
            // The two take up one food slot between them.
            commands.spawn((Food { appeared: progress.steps }, Position(cell), pair));
            commands.entity(food).insert(pair);
            laid.push(cell);
        }
    }
}
