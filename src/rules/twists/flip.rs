//! Head and tail swap on eating.

use bevy::prelude::*;

use crate::rules::{
    Body, GameView, Heading, NextHeading, Placed, Position, RestockSet, RuleSet, Segment,
    SnakeView, Steers, Stride, rule_set::TwistModule, step::ScoreSet,
};

pub(super) const TWIST: TwistModule = TwistModule::new("flip", plugin);

fn plugin(rules: &mut RuleSet) {
    rules.add_to(ScoreSet::Relocate, flip);
    // Once walls and pieces are where they will be.
    rules.restock(RestockSet::Items, set_off);
}

fn flip(
    mut snakes: Query<(&Stride, &mut Body, &mut Heading, &mut NextHeading)>,
    mut segments: Query<(&Position, &mut Segment)>,
    arrows: Query<&Position, (With<Steers>, With<Placed>)>,
) {
    for (stride, mut body, mut heading, mut next) in &mut snakes {
        // A level's arrow would steer the new head into its own neck.
        let tail = body.tail().and_then(|tail| segments.get(tail).ok()).map(|(&at, _)| at);
        if !stride.eats_food() || arrows.iter().any(|&arrow| Some(arrow) == tail) {
            continue;
        }
        // Each segment is now entered from the one that it used to lead into.
        let mut way_back = stride.heading.opposite();
        let mut along = segments.iter_many_mut(body.segments.iter());
        let mut new_head = stride.to;
        while let Some((position, mut segment)) = along.fetch_next() {
            heading.0 = way_back;
            way_back = std::mem::replace(&mut segment.entered, way_back).opposite();
            new_head = position.0;
        }
        body.segments.make_contiguous().reverse();
        body.head_cell = new_head;
        // Where the tail came from.
        next.0 = way_back;
    }
}

/// The player has had no time to aim, so the new head sets off by a safe way if there is one.
fn set_off(mut commands: Commands, game: GameView) {
    let is_arrow =
        |cell| game.item::<Steers>(cell).is_some() && game.item::<Placed>(cell).is_some();
    let has_flipped = |snake: &SnakeView| {
        snake.part::<Stride>().eats_food() && !snake.cells().next_back().is_some_and(is_arrow)
    };
    for snake in game.living().filter(has_flipped) {
        let (ahead, way_back) = (snake.heading(), snake.part::<NextHeading>().0);
        let mut ways = [ahead, way_back, ahead.clockwise(), ahead.anticlockwise()].into_iter();
        let way = ways.find(|&way| snake.is_safe(way)).unwrap_or(ahead);
        commands.entity(snake.entity()).insert(NextHeading(way));
    }
}
