//! When one snake gets past another: it is a ghost, or it is the longer in a head-on.
//!
//! A cell holds one solid, so the segment that a head goes over is [`Passable`] until it is bare.

use bevy::prelude::*;

use super::Round;
use crate::rules::{
    Body, GameView, Obstacle, Passable, Position, RestockSet, RuleSet, Segment, Stride,
    step::CollideSet,
    strides::Strides,
    twists::passable::{Hole, Intangible},
};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.save::<Crossed>();
    rules.moves.crossings.push(is_ghost);
    rules.moves.right_of_way.push(wins_head_on);
    rules.add_to(CollideSet::Hazards, settle_swaps);
    rules.add_to(CollideSet::Forgive, cross_bodies);
    rules.restock(RestockSet::Clear, uncover.run_if(any_with_component::<Crossed>));
}

/// A ghost's body lies over this segment.
#[derive(Component, Clone, Copy, Hash)]
struct Crossed;

/// Even a ghost cannot turn back through its own neck.
fn is_ghost(game: GameView, stride: &Stride) -> bool {
    let until = game.world().resource::<Round>().seats[stride.seat].ghost_until;
    let neck = || game.snakes().nth(stride.seat).and_then(|snake| snake.cells().nth(1));
    game.progress().steps < until && neck() != Some(stride.to)
}

/// One that a shield has stopped cannot be pushed aside.
fn wins_head_on(game: GameView, one: &Stride, other: &Stride) -> bool {
    let snake = |stride: &Stride| game.snakes().nth(stride.seat);
    let is_longer = || snake(one).zip(snake(other)).is_some_and(|(one, it)| one.wins_head_on(it));
    (one.to == other.to || is_swap(one, other)) && !other.halts && is_longer()
}

fn is_swap(one: &Stride, other: &Stride) -> bool {
    one.to == other.from && other.to == one.from
}

/// Two that face each other have each found the other's head in the way.
fn settle_swaps(mut strides: Strides) {
    strides.change_all(|game, strides| {
        for place in 0..strides.len() {
            let one = strides[place];
            let is_beaten =
                |other: &Stride| is_swap(&one, other) && wins_head_on(game, &one, other);
            if one.crash.is_some_and(|crash| crash.obstacle == Obstacle::Rival)
                && strides.iter().any(is_beaten)
                && game.move_rules().all_hazards().all(|hazard| hazard(game, &one).is_none())
            {
                strides[place].crash = None;
            }
        }
    });
}

fn cross_bodies(mut commands: Commands, game: GameView, strides: Query<&Stride>) {
    for stride in strides.iter().filter(|it| it.crash.is_none() && is_ghost(game, it)) {
        let is_segment = |&solid: &Entity| game.world().entity(solid).contains::<Segment>();
        if let Some(segment) = game.index().solid(stride.to).filter(is_segment) {
            commands.entity(segment).insert((Crossed, Passable, Position(stride.to)));
        }
    }
}

fn uncover(
    mut commands: Commands,
    game: GameView,
    bodies: Query<&Body>,
    crossed: Query<(Entity, &Position, Has<Hole>, Has<Intangible>), With<Crossed>>,
) {
    let mut taken = Vec::new();
    let bodies = game.living().filter_map(|snake| bodies.get(snake.entity()).ok());
    for (segment, &at, is_hole, is_ghost) in crossed.iter_many(bodies.flat_map(Body::segments)) {
        if is_hole || is_ghost {
            commands.entity(segment).remove::<Crossed>();
        } else if game.index().solid(at.0).is_none_or(|it| it == segment) && !taken.contains(&at) {
            commands.entity(segment).remove::<(Crossed, Passable)>().insert(at);
            taken.push(at);
        }
    }
}
