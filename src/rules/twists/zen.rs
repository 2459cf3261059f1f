//! A crash only stops the snake until it turns. With no way left to turn, the game does end.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Twist, mirror::hits_image};
use crate::rules::{
    AddRule, Body, Direction, Food, Progress, Revision, Segment, StepSet, Stock, snake::Stride,
    unroll::Coiled, warps::Warps,
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Twist::Zen, StepSet::Collide, halt);
}

fn halt(mut snakes: Query<(&mut Stride, &Body, &Coiled)>, board: Board) {
    for (mut stride, body, coiled) in snakes.iter_mut().filter(|(it, ..)| it.crash.is_some()) {
        let is_way_out = |way| match board.stock.setup.revision {
            Revision::FIRST => board.looks_clear(body, way),
            _ => board.is_safe(body, coiled, way),
        };
        if Direction::ALL.into_iter().filter(|&way| way != stride.heading).any(is_way_out) {
            *stride = Stride { halts: true, crash: None, bite: None, ..*stride };
        }
    }
}

#[derive(SystemParam)]
struct Board<'w, 's> {
    stock: Stock<'w>,
    warps: Res<'w, Warps>,
    progress: Res<'w, Progress>,
    foods: Query<'w, 's, (), With<Food>>,
    segments: Query<'w, 's, (), With<Segment>>,
}

impl Board<'_, '_> {
    fn is_safe(&self, body: &Body, coiled: &Coiled, way: Direction) -> bool {
        let (rules, index, from) = (&self.stock.setup.rules, &self.stock.index, body.head_cell());
        let to = self.warps.arrival(from, way, &self.stock, self.progress.steps);
        let grows = coiled.0 > 0 || index.item(to).is_some_and(|item| self.foods.contains(item));
        let stride = Stride { from, to, grows, ..default() };
        rules.size.contains(to)
            && index.solid(to).is_none_or(|solid| body.tail() == Some(solid) && !grows)
            && !(rules.twists.has(Twist::Mirror)
                && hits_image(&stride, body, rules.size, index, &self.segments))
    }

    /// It knows nothing of portals, the mirror or a tail that waits. Old replays depend on that.
    fn looks_clear(&self, body: &Body, way: Direction) -> bool {
        let rules = &self.stock.setup.rules;
        let cell = rules.size.neighbour(body.head_cell(), way, rules.edges);
        rules.size.contains(cell)
            && self.stock.index.solid(cell).is_none_or(|solid| body.tail() == Some(solid))
    }
}
