//! What a twist needs to change a snake's look from a drawer of its own, which comes after the
//! snakes'.

use bevy::prelude::*;

use crate::{
    art::{
        Canvas, Scene,
        figure::Figure,
        head::{Face, draw_head},
        party,
    },
    rules::{Cell, Edible, SnakeView},
};

/// The cells of the segments with this component, each once. Another run's ghost has none.
pub(super) fn cells_of<C: Component>(scene: &Scene) -> Vec<Cell> {
    let (game, mut cells) = (scene.game, Vec::new());
    let marked = game.cells_with::<C>();
    if marked.is_empty() || scene.is_ghost {
        return cells;
    }
    for snake in game.snakes() {
        cells.extend(snake.cells().filter(|cell| marked.binary_search(cell).is_ok()));
    }
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// The cell that a tail is gliding out of, unless food has already come there.
pub(super) fn leaving(scene: &Scene, snake: SnakeView) -> Option<Cell> {
    let (cell, _) = snake.vacated()?;
    let is_bare = scene.game.item::<Edible>(cell).is_none() && !scene.game.is_blocked(cell);
    (scene.is_gliding(snake) && is_bare && !scene.is_ghost).then_some(cell)
}

/// Draws a head once more, on top and this many times its size.
pub(super) fn redraw_head(canvas: &mut Canvas, scene: &Scene, seat: usize, scale: f32) {
    let Some(snake) = scene.game.snakes().nth(seat) else { return };
    let figure = Figure::of(scene, snake, seat);
    let at = figure.spine.pose(0, figure.spine.head).at;
    let face = Face::of(scene.game, snake, at, scene.animation);
    canvas.clipped(scene.board(), |canvas| {
        canvas.faded(party::head_opacity(scene, seat), |canvas| {
            canvas.scaled(at, scale, |canvas| draw_head(canvas, &figure, &face, false));
        });
    });
}

/// No head is hidden by what has been painted over the bodies.
pub(super) fn redraw_heads(canvas: &mut Canvas, scene: &Scene) {
    for (seat, _) in scene.game.on_board().filter(|_| scene.is_smooth() && !scene.is_ghost) {
        redraw_head(canvas, scene, seat, 1.0);
    }
}
