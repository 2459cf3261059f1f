//! What a snake shows of its team, its pickups and its death.

use bevy::prelude::*;

use crate::{
    art::{
        Canvas, Picture, Scene, centre,
        dots::{self, DOT},
        figure::Figure,
        spine::Spine,
    },
    rules::{
        SnakeView,
        party::{Pickup, STEPS_AWAY, STEPS_ON_BOARD, SeatState, Team},
    },
    theme::Palette,
};

const GHOST_OPACITY: f32 = 0.5;
/// A ghost grows solid over its last steps.
const GHOST_FADE_STEPS: f32 = 10.0;

/// A ghost is see-through, and a dead snake fades away.
pub(in crate::art) fn opacity(scene: &Scene, seat: usize) -> f32 {
    let Some(state) = scene.game.round().map(|round| round.seats[seat]) else { return 1.0 };
    match state.died {
        Some(died) => 1.0 - 0.8 * (scene.since(died) / STEPS_ON_BOARD as f32).clamp(0.0, 1.0),
        None => 1.0.lerp(
            GHOST_OPACITY,
            (-scene.since(state.ghost_until) / GHOST_FADE_STEPS).clamp(0.0, 1.0),
        ),
    }
}

/// A head fades less than its body, so that the eye can still follow it.
pub(in crate::art) fn head_opacity(scene: &Scene, seat: usize) -> f32 {
    opacity(scene, seat).sqrt()
}

fn team_of(scene: &Scene, seat: usize) -> Option<Team> {
    scene.game.party()?.teams.get(seat).copied()
}

fn team_colour(team: Team, palette: &Palette) -> Color {
    if team == Team::Sun { *palette.bonus } else { *palette.text }
}

/// The sun's team has a thick line round its bodies, and the moon's a thin one of another colour.
pub(in crate::art) fn draw_team_outline(canvas: &mut Canvas, scene: &Scene, figure: &Figure) {
    if let Some(team) = team_of(scene, figure.seat) {
        figure.draw_outline(canvas, 0.13, team_colour(team, scene.palette));
        figure.draw_outline(
            canvas,
            if team == Team::Sun { 0.03 } else { 0.07 },
            *scene.palette.board,
        );
    }
}

fn draw_team_badge(canvas: &mut Canvas, at: Vec2, radius: f32, team: Team, palette: &Palette) {
    let ink = team_colour(team, palette);
    canvas.disc(at, radius, *palette.board);
    match team {
        Team::Sun => canvas.star(at, Vec2::NEG_Y, 8, Vec2::new(0.95, 0.55) * radius, ink),
        Team::Moon => {
            canvas.disc(at, 0.8 * radius, ink);
            canvas.disc(at + Vec2::new(0.32, -0.2) * radius, 0.6 * radius, *palette.board);
        }
    }
}

pub(crate) fn team_icon(team: Team, palette: &Palette, size: UVec2) -> Picture {
    let tile = Rect::from_center_size(Vec2::ZERO, Vec2::splat(2.0));
    Picture::of(tile, size, |canvas| draw_team_badge(canvas, Vec2::ZERO, 1.0, team, palette))
}

pub(super) fn draw_signs(canvas: &mut Canvas, scene: &Scene) {
    let Some(round) = scene.game.round() else { return };
    canvas.clipped(scene.board(), |canvas| {
        for (snake, state) in scene.game.snakes().zip(&round.seats) {
            match state.died {
                Some(died) if state.returns => draw_return(canvas, scene, snake.seat(), died),
                Some(_) => {}
                None => draw_on_living(canvas, scene, snake, state),
            }
        }
    });
}

/// A ring on its start fills as the time to come back nears.
fn draw_return(canvas: &mut Canvas, scene: &Scene, seat: usize, died: u64) {
    let Some(start) = scene.game.start_of(seat).filter(|_| !scene.game.progress().is_over()) else {
        return;
    };
    let (part, ink) =
        ((scene.since(died) / STEPS_AWAY as f32).clamp(0.0, 1.0), *scene.palette.skin(seat).head);
    if scene.is_smooth() {
        canvas.disc(centre(start.cell), 0.22, ink);
        canvas.arc(centre(start.cell), 0.65, part, 0.14, ink);
    } else {
        dots::dot(canvas, centre(start.cell), ink);
        dots::draw_dotted_ring(canvas, start.cell, part, ink);
    }
}

fn draw_on_living(canvas: &mut Canvas, scene: &Scene, snake: SnakeView, state: &SeatState) {
    let (palette, spine) = (scene.palette, Spine::of(snake, scene.animation.glide));
    // On the neck, where an eye that follows the head finds it.
    if let Some(team) = team_of(scene, snake.seat()) {
        draw_team_badge(
            canvas,
            spine.pose_at((spine.head + 1.1).min(spine.tail)).at,
            0.36,
            team,
            palette,
        );
    }
    // A shield that has been hit runs out as a ring does.
    let left = (-scene.since(state.safe_until) / Pickup::SHIELD_STEPS as f32).min(1.0);
    let part = if state.has_shield { 1.0 } else { left };
    let head = spine.pose_at(spine.head).at;
    if part > 0.0 && scene.is_smooth() {
        canvas.disc(head, 0.75, palette.bonus.with_alpha(0.18));
        canvas.arc(head, 0.75, part, 0.11, *palette.bonus);
    } else if part > 0.0 {
        canvas.arc(head, 0.5 + 1.5 * DOT, part, DOT / 2.0, *palette.bonus);
    }
}
