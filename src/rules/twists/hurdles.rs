//! Tiles appear that a head leaps over. No snake lies on one, so bodies can cross there.

use bevy::prelude::*;

use super::{
    conditions::{has_eaten, has_eaten_or_begun},
    sites::{Fixture, Sites},
};
use crate::rules::{
    Direction, FoodSlot, GameView, GivesWay, Leapt, Placed, Position, RestockSet, RuleSet,
    movement::follow_pieces, rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule = TwistModule::new("hurdles", plugin);

fn plugin(rules: &mut RuleSet) {
    follow_pieces(rules);
    rules.save::<Hurdle>();
    rules.save::<Leapt>();
    rules.save::<Fixture>();
    rules.restock(RestockSet::Clear, take_down_hurdles.run_if(has_eaten));
    rules.restock(RestockSet::Walls, put_up_hurdles.run_if(has_eaten_or_begun));
}

const FIRST_HURDLES: usize = 4;
/// There is at most one hurdle to this many cells of floor.
const CELLS_A_HURDLE: usize = 14;
/// A new one is within this many rows and columns of food if it can be, so that it is met.
const FOOD_REACH: u8 = 2;

#[derive(Component, Clone, Copy, Hash)]
#[require(Leapt = Leapt, Fixture, GivesWay)]
pub(crate) struct Hurdle {
    pub appeared: u64,
}

fn put_up_hurdles(mut commands: Commands, game: GameView, hurdles: Query<(), With<Hurdle>>) {
    let appeared = game.progress().steps;
    let room = (game.floor_area() / CELLS_A_HURDLE).saturating_sub(hurdles.count());
    let (mut sites, mut foods) = (Sites::new(game, TWIST.name), game.cells_with::<FoodSlot>());
    for _ in 0..room.min(if appeared == 0 { FIRST_HURDLES } else { 1 }) {
        let by_food = foods.pop().and_then(|food| sites.pick_near(food, FOOD_REACH, |_| true));
        if let Some(cell) = by_food.or_else(|| sites.pick(|_| true)) {
            commands.spawn((Hurdle { appeared }, Position(cell)));
        }
    }
}

/// On a crowded board they go, so that it can be filled, unless one is in use or about to be.
fn take_down_hurdles(
    mut commands: Commands,
    game: GameView,
    hurdles: Query<(Entity, &Position), (With<Hurdle>, Without<Placed>)>,
) {
    let (rules, near) = (game.rules(), game.near_heads());
    for (hurdle, &Position(cell)) in hurdles.iter().filter(|_| game.is_crowded()) {
        let beside = |way| rules.size.neighbour(cell, way, rules.edges);
        let is_spanned = |way: Direction| {
            [way, way.opposite()].iter().all(|&side| game.index().is_covered(beside(side)))
        };
        if Direction::ALL.iter().all(|&way| !is_spanned(way) && !near.contains(&beside(way))) {
            commands.entity(hurdle).despawn();
        }
    }
}
