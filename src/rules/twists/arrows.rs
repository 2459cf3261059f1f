//! Each turn leaves an arrow, which turns the next head that enters it, once.

use bevy::prelude::*;

use crate::rules::{
    Cell, GameView, GivesWay, NextHeading, Placed, Position, RestockSet, RuleSet, Steers, StepSet,
    Stride, movement::follow_pieces, rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule = TwistModule::new("arrows", plugin);

fn plugin(rules: &mut RuleSet) {
    follow_pieces(rules);
    rules.save::<Steers>();
    rules.add(StepSet::Score, lay_and_spend_arrows);
    rules.restock(RestockSet::Clear, spare_moved_heads);
    rules.restock(RestockSet::Review, break_fatal_arrows);
}

/// A level's own arrows are never spent.
fn laid_arrow(game: GameView, cell: Cell) -> Option<Steers> {
    game.item(cell).copied().filter(|_| game.item::<Placed>(cell).is_none())
}

fn lay_and_spend_arrows(mut commands: Commands, game: GameView) {
    let mut laid = Vec::new();
    for snake in game.living() {
        let stride @ &Stride { from, heading, .. } = snake.part();
        let neck = snake.segments().nth(1).or(snake.vacated());
        let has_turned = stride.is_moving() && neck.is_some_and(|(_, it)| it.entered != heading);
        match game.index().item(from) {
            Some(arrow) if laid_arrow(game, from).is_some() => {
                commands.entity(arrow).try_despawn();
                // It goes on that way, whatever it was told.
                commands.entity(snake.entity()).insert(NextHeading(heading));
            }
            None if has_turned && !laid.contains(&from) => {
                commands.spawn((Steers(heading), GivesWay, Position(from)));
                laid.push(from);
            }
            _ => {}
        }
    }
}

/// A head that another twist has put on an arrow did not enter it.
fn spare_moved_heads(mut commands: Commands, game: GameView) {
    for snake in game.living().filter(|snake| snake.head() != snake.part::<Stride>().to) {
        let arrow = game.index().item(snake.head());
        if let Some(arrow) = arrow.filter(|_| laid_arrow(game, snake.head()).is_some()) {
            commands.entity(arrow).try_despawn();
        }
    }
}

/// An arrow never turns a head back, or straight into a crash.
fn break_fatal_arrows(mut commands: Commands, game: GameView) {
    for snake in game.living() {
        if let Some(Steers(way)) = laid_arrow(game, snake.head())
            && let Some(arrow) = game.index().item(snake.head())
            && (way == snake.heading().opposite() || !snake.is_safe(way))
        {
            commands.entity(arrow).try_despawn();
        }
    }
}
