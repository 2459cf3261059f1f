//! Hedges sprout beside the neck, harden once the head has gone on, and wither as the tail passes.

use bevy::{platform::collections::HashMap, prelude::*};

use super::soft::{self, Soft, harden};
use crate::rules::{
    Cell, Direction, GameView, GivesWay, Obstacle, Position, RestockSet, RuleSet, SnakeView,
    Stride, Timed, picker::FreeCells, rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule = TwistModule::new("hedges", plugin);

fn plugin(rules: &mut RuleSet) {
    soft::plugin(rules);
    rules.save::<Hedge>();
    rules.restock(RestockSet::Clear, (wither, harden::<Hedge>).chain());
    // After all else, which has first call on the free cells.
    rules.restock(RestockSet::Items, sprout);
}

/// Snakes and hedges cover at most this share of the floor, in percent.
const MOST_COVERED: usize = 60;

/// Its [`Timed`] ends on the step on which the tail leaves its root.
#[derive(Component, Clone, Copy, Hash)]
#[require(GivesWay)]
pub(crate) struct Hedge {
    /// The cell of the body that it grew beside.
    pub root: Cell,
    pub sprouted: u64,
}

/// Until the tail leaves the segment that is this many ahead of it.
fn lifetime(snake: SnakeView, from_tail: usize) -> Timed {
    let steps = from_tail as u64 + u64::from(snake.coiled()) + 1;
    Timed { reach: 0, from: 0, until: snake.game().progress().steps + steps }
}

fn sprout(mut commands: Commands, game: GameView, hedges: Query<(), With<Hedge>>) {
    let (rules, sprouted) = (game.rules(), game.progress().steps);
    let room = game.room_within(MOST_COVERED).saturating_sub(hedges.count());
    let mut laid = Vec::new();
    for snake in game.living().filter(|_| sprouted > 0 && !game.progress().is_over()) {
        let Some(root) = snake.cells().nth(1) else { continue };
        for cell in Direction::ALL.map(|way| rules.size.neighbour(root, way, rules.edges)) {
            let is_free = rules.size.contains(cell) && FreeCells::of(game).is_free(cell);
            if is_free && laid.len() < room && !laid.contains(&cell) {
                let (hedge, timed) =
                    (Hedge { root, sprouted }, lifetime(snake, snake.length() - 2));
                commands.spawn((hedge, Soft(Obstacle::Hedge), timed, Position(cell)));
                laid.push(cell);
            }
        }
    }
}

fn wither(mut commands: Commands, game: GameView, hedges: Query<(Entity, &Hedge, &Timed)>) {
    let step = game.progress().steps;
    let keeps_pace = |snake: SnakeView| {
        let stride = snake.part::<Stride>();
        stride.is_moving() && stride.bite.is_none()
    };
    if game.living().all(keeps_pace) && game.progress().last_death != step {
        let spent = hedges.iter().filter(|(.., timed)| timed.until <= step);
        return spent.for_each(|(hedge, ..)| commands.entity(hedge).despawn());
    }
    // A tail has waited, jumped or died. What a snake has crashed into stays to be seen.
    let mut lifetimes = HashMap::new();
    for snake in game.living() {
        lifetimes
            .extend(snake.cells().rev().zip(0..).map(|(cell, it)| (cell, lifetime(snake, it))));
    }
    for (entity, hedge, _) in hedges.iter().filter(|_| !game.progress().is_over()) {
        match lifetimes.get(&hedge.root) {
            Some(&timed) => _ = commands.entity(entity).insert(timed),
            None => commands.entity(entity).despawn(),
        }
    }
}
