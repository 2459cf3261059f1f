//! Where a body can be crossed, it must not hide what a head would meet there.

use bevy::prelude::*;

use super::{Canvas, Drawer, Layer, Redraw, Scene, centre, drawers};
use crate::rules::{Cell, Edible, Passable, Pushable, Steers, Timed};

pub(super) const CROSSINGS: Drawer = Drawer {
    name: "Pieces at crossings",
    layer: Layer::Top,
    redraw: Redraw::While(|scene| scene.is_smooth() && !crossings_with_pieces(scene).is_empty()),
    draw,
};

fn crossings_with_pieces(Scene { game, .. }: &Scene) -> Vec<Cell> {
    let (mut cells, rules) = (game.cells_with::<Passable>(), game.rules());
    if cells.is_empty() {
        return cells;
    }
    let mut marked = [game.cells_with::<Pushable>(), game.cells_with::<Steers>()].concat();
    for (cell, timed) in game.pieces::<Timed>().into_iter().filter(|(_, it)| it.reach > 0) {
        marked.extend(rules.size.around(cell, timed.reach, rules.edges));
    }
    cells.dedup();
    cells.retain(|&cell| {
        let has_piece = marked.contains(&cell) || game.item::<Edible>(cell).is_some();
        has_piece && game.on_board().all(|(_, snake)| snake.head() != cell)
    });
    cells
}

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let cells = crossings_with_pieces(scene);
    if cells.is_empty() {
        return;
    }
    let mut pieces = Canvas::new(canvas.pixel.recip());
    let below = drawers().into_iter().filter(|it| matches!(it.layer, Layer::Guides | Layer::Items));
    below.for_each(|drawer| (drawer.draw)(&mut pieces, scene));
    for cell in cells {
        canvas.copy_part(&pieces, Rect::from_center_size(centre(cell), Vec2::ONE));
    }
}
