//! Food creeps toward the nearest head.

use bevy::prelude::*;

use crate::rules::{
    Cell, Direction, Food, GameView, Moved, Position, RestockSet, RuleSet, picker::FreeCells,
    pieces::Placed, rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule = TwistModule::new("magnet", plugin);

fn plugin(rules: &mut RuleSet) {
    rules.restock(RestockSet::Motion, creep);
}

/// Food goes at half a snake's pace.
const STEPS_A_MOVE: u64 = 2;

/// A food, and the way that it would creep now.
pub(crate) struct Pull {
    pub food: Cell,
    pub way: Direction,
}

fn creep(mut commands: Commands, game: GameView) {
    let (rules, step) = (game.rules(), game.progress().steps);
    if !step.is_multiple_of(STEPS_A_MOVE) || game.progress().is_over() {
        return;
    }
    for Pull { food: from, way } in game.pulls() {
        let is_new = game.item::<Food>(from).is_some_and(|food| food.appeared == step);
        let has_moved = game.item::<Moved>(from).is_some_and(|moved| moved.step == step);
        if let Some(food) = game.index().item(from).filter(|_| !is_new && !has_moved) {
            let to = rules.size.neighbour(from, way, rules.edges);
            commands.entity(food).insert((Position(to), Moved { from, step }));
        }
    }
}

impl GameView<'_> {
    /// Each food that has room to come nearer. One that is next to a head waits to be eaten.
    pub(crate) fn pulls(self) -> Vec<Pull> {
        let (rules, free) = (self.rules(), FreeCells::of(self));
        let (mut pulls, mut taken) = (Vec::new(), Vec::new());
        for food in self.foods().into_iter().filter(|&it| self.item::<Placed>(it).is_none()) {
            let distance = |head| self.distance(food, head);
            // By cell and not by seat, so that no seat has an edge.
            let nearest = self.living().map(|it| it.head()).min_by_key(|&it| (distance(it), it));
            let Some(head) = nearest.filter(|&head| distance(head) > 1) else { continue };
            // By the square of the distance, it closes the longer gap first.
            let remoteness = |cell| {
                let gaps = rules.size.gaps(cell, head, rules.edges);
                gaps.map(|gap| u64::from(gap).pow(2)).into_iter().fold(0, u64::saturating_add)
            };
            let is_nearer = |&(_, to): &(Direction, Cell)| {
                rules.size.contains(to)
                    && remoteness(to) < remoteness(food)
                    && free.is_free(to)
                    && free.spawnable.is_open(to)
                    && !taken.contains(&to)
            };
            let moves =
                Direction::ALL.map(|way| (way, rules.size.neighbour(food, way, rules.edges)));
            let best = moves.into_iter().filter(is_nearer).min_by_key(|&(_, to)| remoteness(to));
            if let Some((way, to)) = best.filter(|_| rules.size.contains(food)) {
                pulls.push(Pull { food, way });
                taken.push(to);
            }
        }
        pulls
    }
}
