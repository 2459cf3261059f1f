//! A head on a switch flips all gates. So does anything on a plate, for as long as it lies there.

use std::cell::LazyCell;

use bevy::prelude::*;

use super::Toggled;
use crate::rules::{
    GameView, LevelEvent, Obstacle, Position, Removable, RestockSet, RuleSet, Setup, SnakeView,
    Solid, StepSet, Stride,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.save::<Gate>();
    rules.save::<Switch>();
    rules.save::<Plate>();
    rules.add(StepSet::Score, throw_switches);
    // After patrols have moved, since they work plates too.
    rules.restock(RestockSet::Items, move_gates);
}

/// It is [`Solid`] while it is shut.
#[derive(Component, Clone, Copy, PartialEq, Hash)]
#[require(Removable, Obstacle::Gate)]
pub(crate) struct Gate {
    pub starts_open: bool,
    /// If it is not, and is not solid either, it is waiting to shut.
    pub should_be_open: bool,
}

impl Gate {
    pub(super) fn new(is_open: bool) -> Self {
        Self { starts_open: is_open, should_be_open: is_open }
    }
}

/// All of a level's switches are on or off together.
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Switch {
    pub is_on: bool,
}

#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Plate;

fn throw_switches(mut commands: Commands, game: GameView, switches: Query<(Entity, &Switch)>) {
    let has_entered = |snake: SnakeView| {
        let stride = snake.part::<Stride>();
        stride.is_moving() && game.item::<Switch>(stride.to).is_some()
    };
    if game.living().any(has_entered) {
        for (switch, &Switch { is_on }) in &switches {
            let step = game.progress().steps;
            commands.entity(switch).insert((Switch { is_on: !is_on }, Toggled(step)));
        }
    }
}

fn move_gates(
    mut commands: Commands,
    game: GameView,
    gates: Query<(Entity, &Position, &Gate, Has<Solid>)>,
    switches: Query<&Switch>,
    plates: Query<&Position, With<Plate>>,
    setup: Res<Setup>,
) {
    let is_pressed = plates.iter().any(|plate| game.index().is_covered(plate.0));
    let is_flipped = is_pressed != switches.iter().any(|switch| switch.is_on);
    // With no clock, a player needs no time to react.
    let near = LazyCell::new(|| if setup.level.is_puzzle() { vec![] } else { game.near_heads() });
    let moved = Toggled(game.progress().steps);
    for (entity, &position, &gate, is_shut) in &gates {
        let should_be_open = gate.starts_open != is_flipped;
        if should_be_open != gate.should_be_open {
            commands.entity(entity).insert(Gate { should_be_open, ..gate });
            commands.write_message(LevelEvent::GatesFlipped);
        }
        let is_clear = || !game.index().is_covered(position.0) && !near.contains(&position.0);
        if is_shut && should_be_open {
            commands.entity(entity).remove::<Solid>().insert((position, moved));
        } else if !is_shut && !should_be_open && is_clear() {
            commands.entity(entity).insert((Solid, position, moved));
        }
    }
}
