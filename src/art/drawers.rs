//! All the drawers, and pictures of a whole game.

use bevy::prelude::*;

use super::{
    AnimationState, Canvas, Drawer, FRAME, Layer, Picture, Scene, board, bounds, crossings,
    dot_gaps, dots, edge, editor_preview, effects, enemies, items, jumps, party, pieces, portals,
    rush, scenery, snakes, twists,
};
use crate::{
    rules::{GameView, Setup, Simulation, Twist},
    theme::Palette,
};

const CORE: &[Drawer] = &[
    edge::EDGE,
    board::FLOOR,
    board::WALLS,
    items::FOOD,
    items::BONUS,
    snakes::SNAKES,
    dot_gaps::GAPS,
    crossings::CROSSINGS,
    dots::GRID,
    portals::PORTALS,
    jumps::LINKS,
    jumps::HOOPS,
    effects::EFFECTS,
    editor_preview::OVERLAY,
];

const GHOST_OPACITY: f32 = 0.2;

/// From the bottom up.
pub(crate) fn drawers() -> Vec<&'static Drawer> {
    let of_twists = Twist::ALL.iter().flat_map(|&twist| twists::art_of(twist).drawers);
    let own =
        [CORE, scenery::DRAWERS, pieces::DRAWERS, enemies::DRAWERS, rush::DRAWERS, party::DRAWERS];
    let mut drawers = Vec::from_iter(own.into_iter().flatten().chain(of_twists));
    drawers.sort_by_key(|drawer| drawer.layer);
    drawers
}

pub(crate) fn draw_game(canvas: &mut Canvas, scene: &Scene) {
    drawers().into_iter().for_each(|drawer| (drawer.draw)(canvas, scene));
}

/// Another run's snakes, faintly.
pub(crate) fn draw_ghost(canvas: &mut Canvas, game: GameView, palette: &Palette, glide: f32) {
    let animation = AnimationState { glide, ..default() };
    let scene = Scene { is_ghost: true, ..Scene::new(game, palette, &animation) };
    let snakes =
        drawers().into_iter().filter(|it| matches!(it.layer, Layer::Images | Layer::Snakes));
    canvas.faded(GHOST_OPACITY, |canvas| snakes.for_each(|drawer| (drawer.draw)(canvas, &scene)));
}

/// A game as it stands, in the middle of a picture of this size.
fn picture_of(game: GameView, palette: &Palette, size: UVec2) -> Picture {
    let board = bounds(game.rules().size);
    let pixel = (board.size() / size.as_vec2()).max_element();
    let view = board.inflate((FRAME * 2.0).max(5.0 * pixel));
    Picture::of(view, size, |canvas| {
        board::draw_ground(canvas, view.inflate(pixel * size.max_element() as f32), palette);
        let whole = size.as_vec2() * (view.size() / size.as_vec2()).max_element() * 1.25;
        let whole = Rect::from_center_size(view.center(), whole);
        scenery::draw_surroundings(canvas, whole, board, palette);
        draw_game(canvas, &Scene::new(game, palette, &default()));
    })
}

/// The ready board of a game, or nothing if it cannot be played.
pub(crate) fn thumbnail(setup: Setup, palette: &Palette, size: UVec2) -> Picture {
    match Simulation::new(setup) {
        Ok(game) => picture_of(game.view(), palette, size),
        Err(_) => Picture::of(Rect::new(0.0, 0.0, 1.0, 1.0), size, |_| {}),
    }
}
