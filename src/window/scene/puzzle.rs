//! A puzzle's hint on the board, and the bump of a move that is refused.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::meshes::Drawing;
use crate::{
    art::{self, AnimationState, Canvas, Drawer, Layer, Redraw, Scene},
    play::{Game, PuzzleMotion},
    rules::Direction,
    theme::Style,
    window::look::Look,
};

pub(super) const GUIDES: Drawer =
    Drawer { name: "Puzzle guides", layer: Layer::Effects, redraw: Redraw::While(is_puzzle), draw };

/// In cells.
const NUDGE: f32 = 0.1;

/// On the game's entity, while a hint shows the next move.
#[derive(Component, Clone, Copy, PartialEq)]
pub(in crate::window) struct HintedMove(pub Direction);

fn is_puzzle(scene: &Scene) -> bool {
    Game::find(scene.game.world()).is_some_and(|game| game.contains::<PuzzleMotion>())
}

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (Some(game), Some(snake)) = (Game::find(scene.game.world()), scene.game.snakes().next())
    else {
        return;
    };
    if let Some(&HintedMove(way)) = game.get().filter(|_| scene.animation.glide >= 1.0) {
        art::draw_hinted_move(canvas, scene, snake.head(), way);
    }
    if let Some((way, done)) = game.get().and_then(PuzzleMotion::bump_shown) {
        art::draw_bump(canvas, scene, snake.head(), way, done);
    }
}

/// The snake leans toward what it cannot enter, and comes back.
pub(super) fn nudge_snake(
    mut drawings: Query<(&Drawing, &mut Transform)>,
    motions: Query<&PuzzleMotion>,
    animation: Res<AnimationState>,
    look: Res<Look>,
) {
    let may_move = !animation.calm && look.style == Style::Smooth;
    let bump = motions.iter().find_map(PuzzleMotion::bump_shown).filter(|_| may_move);
    let offset =
        bump.map_or(Vec2::ZERO, |(way, done)| art::vector(way) * NUDGE * (PI * done.sqrt()).sin());
    for (drawing, mut transform) in &mut drawings {
        if drawing.drawer.layer == Layer::Snakes && transform.translation.xy() != offset {
            transform.translation = offset.extend(transform.translation.z);
        }
    }
}
