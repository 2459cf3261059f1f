//! A piece that is laid under a snake or beside its head is harmless at first.

use bevy::prelude::*;

use crate::rules::{Cell, GameView, Moved, Obstacle, Position, RuleSet, Solid, Stride, Timed};

/// It hardens into this obstacle once its cell is bare and no head is near. Until then it is an
/// item, which a head treads down.
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Soft(pub(super) Obstacle);

/// The step on which it stopped being [`Soft`].
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Hardened(pub u64);

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.save::<Soft>();
    rules.save::<Hardened>();
    rules.save::<Timed>();
}

/// For the soft pieces of one kind.
pub(super) fn harden<Kind: Component>(
    mut commands: Commands,
    game: GameView,
    pieces: Query<(Entity, &Position, &Soft, &Timed), With<Kind>>,
    hard: Query<(Entity, &Position), (With<Kind>, With<Hardened>)>,
) {
    // A head that a meal has moved had no say in where it is, so what would shut it in goes.
    let has_moved = game.living().any(|snake| {
        let stride = snake.part::<Stride>();
        stride.eats_food() && snake.head() != stride.to
    });
    if pieces.is_empty() && !has_moved || game.progress().is_over() {
        return;
    }
    let (near, step) = (game.near_heads(), game.progress().steps);
    if has_moved {
        let in_way = hard.iter().filter(|(_, at)| near.contains(at));
        in_way.for_each(|(piece, _)| commands.entity(piece).despawn());
    }
    for (piece, &Position(cell), &Soft(obstacle), timed) in &pieces {
        if game.living().any(|snake| snake.head() == cell) {
            commands.entity(piece).despawn();
        } else if !near.contains(&cell) && !game.index().is_covered(cell) {
            let hard = (Solid, Position(cell), obstacle, Hardened(step));
            // As one that has moved, it has the ways to crates and spiked food looked for anew.
            let moved = Moved { from: Cell::NOWHERE, step };
            commands
                .entity(piece)
                .remove::<Soft>()
                .insert(hard)
                .insert_if(moved, || !timed.will_end());
        }
    }
}
