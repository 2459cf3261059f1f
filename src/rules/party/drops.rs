//! A length of body that is lost leaves apples.

use bevy::prelude::*;

use super::Closing;
use crate::rules::{Cell, Dropped, Food, GameView, GivesWay, Placed, Position};

/// One on every other cell, so that eating a rival does not make a snake twice as long at once.
pub(super) fn drop_apples(In(cells): In<Vec<Cell>>, mut commands: Commands, game: GameView) {
    let (appeared, closing) = (game.progress().steps, Closing::in_game(game));
    let mut cells = Vec::from_iter(cells.into_iter().step_by(2));
    // A body may cross itself.
    cells.sort_unstable();
    cells.dedup();
    let is_open = |cell| closing.is_none_or(|closing| closing.step_of(cell) > appeared);
    for cell in cells.into_iter().filter(|&cell| game.index().is_free(cell) && is_open(cell)) {
        // Twists leave what is placed as it is.
        commands.spawn((Food { appeared }, Dropped(appeared), Placed, GivesWay, Position(cell)));
    }
}
