//! Five numbered foods are eaten in order. Each waits in a spiked husk until it is next.

use bevy::prelude::*;

use super::sites::{Fixture, Sites};
use crate::{
    locale::phrase,
    rules::{
        Food, FoodSlot, GameView, Obstacle, Position, RestockSet, RuleSet, Solid, Twist,
        food::lacks_food,
        picker::FreeCells,
        pieces::Placed,
        rule_set::{Clash, TwistModule},
    },
};

pub(super) const TWIST: TwistModule = TwistModule {
    clashes: &[Clash { with: Twist::Feast, reason: || phrase!("error-clash-order-feast") }],
    ..TwistModule::new("order", plugin)
};

fn plugin(rules: &mut RuleSet) {
    rules.save::<Husk>();
    rules.save::<Fixture>();
    rules.init_resource::<NextNumber>();
    // After the twists that clear food away.
    rules.restock(RestockSet::Clear, open_next_husk.run_if(lacks_food));
    if rules.setup.level.has_random_food() {
        rules.restock(RestockSet::Walls, lay_husks);
    }
}

const FOODS: u8 = 5;

/// A food that must wait its turn.
#[derive(Component, Clone, Copy, Hash)]
#[require(Solid, Fixture, Obstacle::Guard)]
pub(crate) struct Husk {
    pub number: u8,
    pub appeared: u64,
}

/// That of the food that can be eaten now, unless a round is about to begin or a level placed it.
#[derive(Resource, Clone, Copy, Default, Hash)]
pub(crate) struct NextNumber(pub Option<u8>);

fn open_next_husk(
    mut commands: Commands,
    game: GameView,
    husks: Query<(Entity, &Position, &Husk)>,
) {
    let mut next = None;
    for (entity, &Position(cell), husk) in husks.iter().sort_by_key::<&Husk, _>(|it| it.number) {
        commands.entity(entity).despawn();
        // One that lies behind a portal with no way back is passed over.
        if FreeCells::of(game).spawnable.is_reachable(cell) {
            commands.spawn(Food::at(cell, game.progress().steps));
            next = Some(husk.number);
            break;
        }
    }
    commands.insert_resource(NextNumber(next));
}

/// The game's own food is the first. A round is shorter where there is no fair place for more.
fn lay_husks(
    mut commands: Commands,
    game: GameView,
    next: Res<NextNumber>,
    placed: Query<(), (With<Placed>, With<FoodSlot>)>,
) {
    if next.0.is_some() || !placed.is_empty() {
        return;
    }
    commands.insert_resource(NextNumber(Some(1)));
    let mut sites = Sites::new(game, TWIST.name);
    for (number, cell) in (2..=FOODS).map_while(|number| Some((number, sites.pick(|_| true)?))) {
        commands.spawn((Husk { number, appeared: game.progress().steps }, Position(cell)));
    }
}
