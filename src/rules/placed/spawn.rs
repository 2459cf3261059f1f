//! The components of each kind of piece.

use bevy::prelude::*;

use super::{Door, Exit, Gate, Plate, Switch};
use crate::rules::{
    Directions, Food, FoodSlot, Guarded, Level, Mark, Obstacle, Piece, Placed, PlacedPiece, Poison,
    Position, Pushable, Removable, Solid, Steers, Uncrushable,
    spawnable::SpawnableCells,
    twists::{hurdles::Hurdle, keys::Key, order::Husk},
};

/// A piece that no snake can get to is left out, since no other food would ever come.
pub(in crate::rules) fn spawn_pieces(world: &mut World, level: &Level) {
    // Squashing food would be a short cut to eating all of it.
    let protects_food = !level.has_random_food();
    let has_marks = level.has(Piece::Mark);
    for &PlacedPiece { cell, piece } in &level.pieces {
        let spawnable = world.resource::<SpawnableCells>();
        // A patrol can work a plate from behind a wall.
        let is_needed = matches!(piece, Piece::Plate | Piece::Arrow(_) | Piece::Gate { .. });
        if !(spawnable.is_reachable(cell) || is_needed) || spawnable.is_kept_clear(cell) {
            continue;
        }
        let (at, food) = ((Position(cell), Placed), (Food { appeared: 0 }, FoodSlot));
        let mut entity = match piece {
            Piece::Food => world.spawn((at, food)),
            Piece::Guarded(sides) => world.spawn((at, food, Guarded(sides))),
            Piece::Numbered(number) => {
                world.spawn((at, Husk { number, appeared: 0 }, FoodSlot, Removable))
            }
            Piece::Crate if has_marks => world.spawn((at, Pushable, FoodSlot)),
            Piece::Crate => world.spawn((at, Pushable)),
            Piece::Mark => world.spawn((Position(cell), Mark)),
            Piece::Poison => world.spawn((at, Poison)),
            Piece::Hurdle => world.spawn((at, Hurdle { appeared: 0 })),
            Piece::Arrow(way) => {
                let against = Guarded(Directions::from_iter([way]));
                world.spawn((at, Steers(way), against, Obstacle::Arrow))
            }
            Piece::Key(colour) => world.spawn((at, Key(colour as u8), Uncrushable)),
            Piece::Door(colour) => world.spawn((at, Door(colour), Solid)),
            Piece::Gate { is_open: true } => world.spawn((at, Gate::new(true))),
            Piece::Gate { is_open: false } => world.spawn((at, Gate::new(false), Solid)),
            Piece::Switch => world.spawn((at, Switch { is_on: false })),
            Piece::Plate => world.spawn((at, Plate)),
            Piece::Exit => world.spawn((at, Exit { is_open: false })),
            Piece::Patrol(_) | Piece::Enemy => continue,
        };
        if protects_food && (entity.contains::<FoodSlot>() || piece == Piece::Poison) {
            entity.insert(Uncrushable);
        }
    }
}
