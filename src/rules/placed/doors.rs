//! Doors open for good once every key of their colour is taken.

use bevy::prelude::*;

use super::Toggled;
use crate::rules::{
    KeyColour, LevelEvent, Obstacle, Placed, Position, Progress, Removable, RestockSet, RuleSet,
    Solid, twists::keys::Key,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.save::<Key>();
    rules.save::<Door>();
    rules.restock(RestockSet::Clear, open_doors);
}

/// It is [`Solid`] while it is shut.
#[derive(Component, Clone, Copy, Hash)]
#[require(Removable, Obstacle::Door)]
pub(crate) struct Door(pub KeyColour);

fn open_doors(
    mut commands: Commands,
    doors: Query<(Entity, &Position, &Door), With<Solid>>,
    keys: Query<&Key, With<Placed>>,
    progress: Res<Progress>,
) {
    for (door, &position, &Door(colour)) in &doors {
        if keys.iter().all(|key| key.0 != colour as u8) {
            commands.entity(door).remove::<Solid>().insert((position, Toggled(progress.steps)));
            commands.write_message(LevelEvent::DoorOpened);
        }
    }
}
