//! A twist of your own: after every third food comes a berry, worth 5 points and no length.
//! `cargo run --no-default-features --example own_twist`

use bevy::prelude::*;
use copperhead::{
    autopilot::{Autopilot, Player},
    rules::{
        CellPicker, Edible, GivesWay, NewGame, Position, Progress, RestockSet, RuleSet, Setup,
        SetupError, Simulation, Stride,
    },
};

fn berries(rules: &mut RuleSet) {
    rules.save::<Berry>();
    rules.restock(RestockSet::Items, grow_berry);
}

/// Being [`Edible`] is all that the step and the computer players need to know of it.
#[derive(Component, Clone, Hash)]
#[require(Edible = Edible::new(0, 5), GivesWay)]
struct Berry;

fn grow_berry(
    mut commands: Commands,
    strides: Query<&Stride>,
    picker: CellPicker,
    progress: Res<Progress>,
) {
    // Several snakes may eat on one step.
    let just_eaten = strides.iter().filter(|stride| stride.eats_food()).count() as u32;
    if progress.foods_eaten / 3 > (progress.foods_eaten - just_eaten) / 3
        && let Some(cell) = picker.pick("berries", progress.foods_eaten, |_| true)
    {
        commands.spawn((Berry, Position(cell)));
    }
}

fn main() -> Result<(), SetupError> {
    let mut game = Simulation::from(NewGame::new(Setup::default())?.with_rules(berries));
    let mut player = Autopilot::default();
    for _ in 0..500 {
        game.steer(0, player.choose(game.view(), 0));
        game.step();
    }
    let view = game.view();
    println!("{} foods and {} points.", view.progress().foods_eaten, view.snake().score());
    Ok(())
}
