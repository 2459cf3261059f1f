//! What the window draws that is not in the game: a ghost, and the autopilot's route.

use crate::{
    art::{self, Canvas, Drawer, Layer, Redraw, Scene},
    play::{Ghost, Playback},
};

pub(super) const DRAWERS: &[Drawer] = &[
    Drawer { name: "Route", layer: Layer::Guides, redraw: Redraw::EachStep, draw: draw_route },
    Drawer {
        name: "Ghost",
        layer: Layer::Guides,
        redraw: Redraw::While(|_| true),
        draw: draw_ghost,
    },
];

/// A dot on each cell that the snake means to enter.
fn draw_route(canvas: &mut Canvas, &Scene { game, palette, .. }: &Scene) {
    let playback = game.world().get_resource::<Playback>().filter(|it| it.shows_route);
    for cell in playback.into_iter().flat_map(|playback| playback.route(game)) {
        canvas.disc(art::centre(cell), canvas.pixel.max(0.11), *palette.faint_text);
    }
}

/// Once its run has ended, it stays where it is. In Rush it has a pace and trails of its own, so
/// its snake would only mislead.
fn draw_ghost(canvas: &mut Canvas, &Scene { game, palette, animation, .. }: &Scene) {
    let ghost = game.world().get_resource::<Ghost>().map(Ghost::view);
    if let Some(ghost) = ghost.filter(|_| !game.rules().is_rush()) {
        let keeps_up =
            ghost.progress().steps == game.progress().steps && !game.progress().is_over();
        art::draw_ghost(canvas, ghost, palette, if keeps_up { animation.glide } else { 1.0 });
    }
}
