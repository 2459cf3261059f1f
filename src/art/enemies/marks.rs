//! Warnings on the floor: a boss's route, its lane, and where what it throws will land.

use bevy::prelude::*;

use super::{WHILE_ENEMY, bodies::draw_hole, colours::Colours, sprites};
use crate::{
    art::{Canvas, Drawer, Layer, Scene, centre, dots, vector},
    rules::{
        Cell, Direction,
        enemies::{BossPhase, CrownGap, Enemy, Fight},
    },
};

pub(super) const MARKS: Drawer =
    Drawer { name: "Boss warnings", layer: Layer::Guides, redraw: WHILE_ENEMY, draw };

/// The steps that a hole takes to close.
const HOLE_STEPS: f32 = 10.0;

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let Enemy::Boss(fight) = scene.game.enemy() else { return };
    let step = scene.game.progress().steps;
    let is_dash = matches!(fight.phase, BossPhase::Charging { .. } | BossPhase::Buried);
    let falling = fight.debris.iter().filter(|lump| step < lump.lands);
    draw_way_out(canvas, scene, fight);
    if !scene.is_smooth() {
        let (ink, faint) = (*scene.palette.text, scene.palette.text.with_alpha(dots::FAINT));
        let (sprite, tone) = if is_dash { (sprites::LANE, ink) } else { (sprites::ROUTE, faint) };
        for mark in &fight.route {
            dots::stamp(canvas, sprite, mark.link.cell, mark.link.entered, tone);
        }
        return falling
            .for_each(|it| dots::stamp(canvas, sprites::TARGET, it.cell, Direction::Right, ink));
    }

    let colours = Colours::of(fight.boss, scene.palette);
    draw_closing_hole(canvas, scene, fight, colours);
    for mark in &fight.route {
        let (at, way) = (centre(mark.link.cell), vector(mark.link.entered));
        let ink = if is_dash {
            draw_danger(canvas, scene, mark.link.cell, elapsed(scene, mark.marked, mark.ready));
            *scene.palette.text
        } else {
            let size = (scene.since(mark.marked) + 1.0).clamp(0.3, 1.0);
            let tile = Rect::from_center_half_size(at, Vec2::splat(0.42 * size));
            canvas.rounded_rect(tile, 0.2, scene.palette.board.mix(&colours.skin.head, 0.3));
            *colours.skin.head
        };
        canvas.chevron(at + way * 0.1, way, 0.2, 0.07, ink);
    }
    for lump in falling {
        draw_danger(canvas, scene, lump.cell, elapsed(scene, lump.marked, lump.lands));
        let (at, ink) = (centre(lump.cell), *scene.palette.text);
        canvas.line(at - Vec2::Y * 0.2, at + Vec2::Y * 0.04, 0.055, ink);
        canvas.disc(at + Vec2::Y * 0.21, 0.062, ink);
    }
    if let Some(start) = fight.route.front().filter(|_| fight.phase == BossPhase::Buried) {
        let size = 0.4 + 0.6 * elapsed(scene, start.marked, start.ready);
        draw_hole(canvas, centre(start.link.cell), size, colours);
    }
}

/// Arrows through a crown's gap, from its warning until it goes.
fn draw_way_out(canvas: &mut Canvas, scene: &Scene, fight: &Fight) {
    let Some(CrownGap { middle, outward, .. }) = fight.crown_gap else { return };
    let (way, ink) = (vector(outward), *scene.palette.text);
    let beside = [outward.clockwise(), outward.anticlockwise()].map(|side| middle.toward(side));
    let is_open = |&cell: &Cell| {
        scene.game.rules().size.contains(cell) && !scene.game.index().is_covered(cell)
    };
    for cell in [middle].into_iter().chain(beside).filter(is_open) {
        if scene.is_smooth() {
            let (tail, tip) = (centre(cell) - way * 0.34, centre(cell) + way * 0.34);
            canvas.line(tail, tip, 0.07, ink);
            canvas.chevron(tip, way, 0.24, 0.07, ink);
        } else {
            dots::stamp(canvas, sprites::WAY_OUT, cell, outward, ink.with_alpha(dots::FAINT));
        }
    }
}

/// How much of the time from one step to another has been shown, from 0 to 1.
pub(super) fn elapsed(scene: &Scene, from: u64, to: u64) -> f32 {
    ((scene.since(from) + 1.0) / (to - from).max(1) as f32).clamp(0.0, 1.0)
}

/// A square that fills from its middle, as a lit mine's does.
fn draw_danger(canvas: &mut Canvas, scene: &Scene, cell: Cell, progress: f32) {
    let palette = scene.palette;
    for (half, heat) in [(0.47, 1.0), (0.41, 0.2), (0.1_f32.lerp(0.41, progress), 0.55)] {
        let square = Rect::from_center_half_size(centre(cell), Vec2::splat(half));
        canvas.rounded_rect(square, 0.12, palette.board.mix(&palette.food, heat));
    }
}

fn draw_closing_hole(canvas: &mut Canvas, scene: &Scene, fight: &Fight, colours: Colours) {
    if let Some(hole) = fight.hole {
        let left = (HOLE_STEPS - scene.since(hole.step)) / (HOLE_STEPS / 2.0);
        draw_hole(canvas, centre(hole.cell), left.min(1.0), colours);
    }
}
