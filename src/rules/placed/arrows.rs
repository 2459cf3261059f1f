//! A level's arrow turns every head that enters it, and cannot be entered against.

use bevy::prelude::*;

use crate::rules::{
    GameView, NextHeading, Placed, RuleSet, Steers, StepSet, Stride, movement::follow_pieces,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    follow_pieces(rules);
    rules.save::<Steers>();
    rules.add(StepSet::Score, follow_arrows);
}

/// A snake goes on the way that it was turned, whatever it was told meanwhile.
fn follow_arrows(mut commands: Commands, game: GameView) {
    let arrow = |cell| game.item::<Placed>(cell).and(game.item::<Steers>(cell));
    for snake in game.living() {
        if let Some(&Steers(way)) = arrow(snake.head()).or(arrow(snake.part::<Stride>().from)) {
            commands.entity(snake.entity()).insert(NextHeading(way));
        }
    }
}
