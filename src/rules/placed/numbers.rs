//! Numbered foods are eaten in order. Each waits in a husk until none with a lower number is left.

use bevy::prelude::*;

use crate::rules::{
    Food, Placed, Position, Progress, RestockSet, RuleSet, Uncrushable, twists::order::Husk,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.save::<Husk>();
    rules.save::<Numbered>();
    rules.restock(RestockSet::Clear, open_husks.run_if(not(any_with_component::<Numbered>)));
}

/// This food has come out of the husk with this number.
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Numbered(pub u8);

fn open_husks(
    mut commands: Commands,
    husks: Query<(Entity, &Position, &Husk, Has<Uncrushable>), With<Placed>>,
    progress: Res<Progress>,
) {
    let lowest = husks.iter().map(|(_, _, husk, _)| husk.number).min();
    for (entity, &Position(cell), husk, is_uncrushable) in &husks {
        if Some(husk.number) == lowest {
            commands.entity(entity).despawn();
            commands
                .spawn((Food::at(cell, progress.steps), Placed, Numbered(husk.number)))
                .insert_if(Uncrushable, || is_uncrushable);
        }
    }
}
