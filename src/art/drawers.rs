//! The list of all drawers, and drawing a game with them.

use bevy::prelude::*;

use super::{
    AnimationState, Canvas, Drawer, Layer, Scene, board, crossings, dot_gaps, dots, edge,
    editor_preview, effects, enemies, items, jumps, party, pieces, portals, rush, scenery, snakes,
    twists,
};
use crate::{
    rules::{GameView, Twist},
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
