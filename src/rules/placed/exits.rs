//! Exits are open while the level's objective is met. A shut one is floor.

use bevy::prelude::*;

use super::Toggled;
use crate::rules::{GameView, LevelEvent, RestockSet, RuleSet, Standing, Uncrushable};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.save::<Exit>();
    rules.restock(RestockSet::Review, open_and_shut_exits);
}

#[derive(Component, Clone, Copy, Hash)]
#[require(Uncrushable)]
pub(crate) struct Exit {
    pub is_open: bool,
}

fn open_and_shut_exits(mut commands: Commands, game: GameView, exits: Query<(Entity, &Exit)>) {
    let (is_open, step) = (game.standing().is_some_and(Standing::is_met), game.progress().steps);
    for (exit, _) in exits.iter().filter(|(_, exit)| exit.is_open != is_open) {
        commands.entity(exit).insert((Exit { is_open }, Toggled(step)));
        if is_open && step > 0 {
            commands.write_message(LevelEvent::ExitOpened);
        }
    }
}
