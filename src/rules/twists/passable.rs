//! The two reasons why a head can cross a segment. It is [`Passable`] while it has either.

use bevy::prelude::*;

use crate::rules::{Body, GameView, Passable, Position};

/// The head and the neck are always solid, so that no snake turns back through itself.
pub(super) const SOLID_FRONT: usize = 2;

/// A hole in a snake of cheese.
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Hole;

/// A segment or a piece on the other layer.
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Intangible;

/// A new head is the old tail, which may have been passable.
pub(super) fn make_fronts_solid(mut commands: Commands, game: GameView) {
    let mut taken = Vec::new();
    for snake in game.living() {
        for (segment, cell) in snake.part::<Body>().segments().zip(snake.cells()).take(SOLID_FRONT)
        {
            // A cell holds one solid, which is most often this segment already.
            if game.index().solid(cell).is_none() && !taken.contains(&cell) {
                commands
                    .entity(segment)
                    .remove::<(Passable, Hole, Intangible)>()
                    .insert(Position(cell));
                taken.push(cell);
            }
        }
    }
}
