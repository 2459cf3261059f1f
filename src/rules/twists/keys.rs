//! A key and a locked block stand in place of food. Taking the key turns the block into food.

use bevy::prelude::*;

use super::sites::{Fixture, Sites};
use crate::rules::{
    Cell, Edible, Food, FoodSlot, GameView, Obstacle, Position, RestockSet, RuleSet, Solid,
    picker::FreeCells, pieces::Placed, rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule = TwistModule::new("keys", plugin);

fn plugin(rules: &mut RuleSet) {
    rules.save::<Key>();
    rules.save::<Lock>();
    rules.save::<Unlocked>();
    rules.save::<Fixture>();
    rules.restock(RestockSet::Clear, clear_stranded);
    // In this order, and after crates, so that what comes out of a lock stays food.
    rules.restock(RestockSet::Replace, (lock_new_food, open_locks).chain());
}

/// A lock is more moves than this from its key, so that there is time to see it open.
const LEAST_WALK: u32 = 3;

/// It opens the lock with this number.
#[derive(Component, Clone, Copy, Hash)]
#[require(Edible)]
pub(crate) struct Key(pub u8);

#[derive(Component, Clone, Copy, Hash)]
#[require(Solid, Fixture, Obstacle::Wall)]
pub(crate) struct Lock {
    pub number: u8,
    /// Where its key lies.
    pub key: Cell,
    pub appeared: u64,
}

/// This food has come out of that lock.
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Unlocked(pub Lock);

fn lock_new_food(
    mut commands: Commands,
    game: GameView,
    foods: Query<(Entity, &Position, &Food), (With<FoodSlot>, Without<Placed>)>,
    locks: Query<&Lock>,
) {
    let step = game.progress().steps;
    if foods.iter().all(|(.., food)| food.appeared != step) {
        return;
    }
    let mut sites = Sites::new(game, TWIST.name);
    let unused = (0..=u8::MAX).filter(|&number| locks.iter().all(|lock| lock.number != number));
    let foods = foods.iter().sort_by_key::<&Position, _>(|it| it.0);
    for ((food, &Position(key), _), number) in foods.filter(|it| it.2.appeared == step).zip(unused)
    {
        if let Some(cell) = sites.pick(|it| game.distance(it, key) > LEAST_WALK) {
            commands.entity(food).despawn();
            commands.spawn((Key(number), Position(key)));
            commands.spawn((Lock { number, key, appeared: step }, FoodSlot, Position(cell)));
        }
    }
}

/// Whether the key was taken or squashed.
fn open_locks(mut commands: Commands, game: GameView, locks: Query<(Entity, &Position, &Lock)>) {
    for (entity, &Position(cell), &lock) in &locks {
        if game.item::<Key>(lock.key).is_none_or(|key| key.0 != lock.number) {
            commands.entity(entity).despawn();
            commands.spawn((Food::at(cell, game.progress().steps), Unlocked(lock)));
        }
    }
}

/// If a portal with no way back leaves either behind, both go, and new food comes.
fn clear_stranded(
    mut commands: Commands,
    game: GameView,
    locks: Query<(Entity, &Position, &Lock)>,
) {
    let is_reachable = |cell| {
        !game.rules().size.contains(cell) || FreeCells::of(game).spawnable.is_reachable(cell)
    };
    for (entity, &Position(cell), lock) in &locks {
        let key = game.index().item(lock.key).filter(|_| game.item::<Key>(lock.key).is_some());
        if !is_reachable(cell) || (key.is_some() && !is_reachable(lock.key)) {
            key.into_iter().chain([entity]).for_each(|piece| commands.entity(piece).despawn());
        }
    }
}
