//! In dots, pieces fill their cells and have one ink. So a line of floor parts those that touch.

use bevy::prelude::*;

use super::{Canvas, Drawer, Layer, Redraw, Scene, centre, dots::DOT, vector};
use crate::rules::{Cell, Direction, GameView, Segment, Wall};

pub(super) const GAPS: Drawer =
    Drawer { name: "Gaps between pieces", layer: Layer::Top, redraw: Redraw::EachStep, draw };

/// On smaller cells a gap would be under two pixels, or take too much of a dot.
const LEAST_CELL_PIXELS: f32 = 15.0;
const WIDTH: f32 = 0.7 * DOT;

#[derive(PartialEq)]
enum Occupant {
    Player,
    Enemy,
    Piece(Entity),
}

/// A wall has an ink of its own, and does not count.
fn occupant(game: GameView, cell: Cell) -> Option<Occupant> {
    let piece = game.world().entity(game.index().solid(cell).or(game.index().item(cell))?);
    match piece {
        _ if piece.contains::<Wall>() => None,
        _ if piece.contains::<Segment>() => Some(Occupant::Player),
        _ if game.enemy().lies_on(cell) => Some(Occupant::Enemy),
        _ => Some(Occupant::Piece(piece.id())),
    }
}

fn draw(canvas: &mut Canvas, scene: &Scene) {
    if scene.is_smooth() || !canvas.has_pixels(LEAST_CELL_PIXELS) {
        return;
    }
    for cell in scene.game.rules().size.cells() {
        let Some(here) = occupant(scene.game, cell) else { continue };
        for way in [Direction::Right, Direction::Down] {
            if occupant(scene.game, cell.toward(way)).is_some_and(|there| there != here) {
                let across = vector(way);
                let size = across * WIDTH + across.yx();
                let gap = Rect::from_center_size(centre(cell) + across / 2.0, size);
                canvas.rect(gap, *scene.palette.board);
            }
        }
    }
}
