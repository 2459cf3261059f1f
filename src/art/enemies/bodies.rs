//! The rival or the boss: the same ribbon as a player's, with an outline, spines and a face.

use bevy::prelude::*;

use super::{
    WHILE_ENEMY,
    colours::{Colours, DARK},
    faces::{EnemyHead, Mood, gaze},
    motion_seconds, sprites,
};
use crate::{
    art::{
        Canvas, Drawer, FRAME, LEAST_VISIBLE, Layer, Scene, centre,
        figure::Figure,
        spine::{Link, Pose, Spine},
        vector,
    },
    rules::{
        Boss, Edges, Outcome,
        enemies::{BossPhase, CELL, Enemy, EnemyBody},
    },
    theme::Palette,
};

pub(super) const ENEMY: Drawer =
    Drawer { name: "Enemy", layer: Layer::Snakes, redraw: WHILE_ENEMY, draw };

const OUTLINE: f32 = 0.055;
/// The steps that a beaten boss takes to fade, in a game that goes on.
const FADE_STEPS: f32 = 12.0;

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let enemy = scene.game.enemy();
    let (body, boss) = match enemy {
        Enemy::Rival(rival) if !scene.is_ghost => (&rival.body, None),
        Enemy::Boss(fight) if !scene.is_ghost && fight.phase != BossPhase::Buried => {
            (&fight.body, Some(fight.boss))
        }
        _ => return,
    };
    let opacity = match enemy {
        Enemy::Boss(fight) if fight.phase == BossPhase::Beaten => {
            (1.0 - scene.since(fight.since) / FADE_STEPS).clamp(0.0, 1.0)
        }
        _ => 1.0,
    };
    let mood = Mood::of(scene);
    // Horns may reach over a solid edge.
    let overhang = if scene.game.rules().edges == Edges::Solid { FRAME } else { 0.0 };
    let bounds = scene.board().inflate(overhang);
    canvas.faded(opacity, |canvas| match scene.is_smooth() {
        true => canvas.clipped(bounds, |it| draw_smooth(it, scene, body, boss, mood)),
        false => sprites::draw_body(canvas, scene, body, boss, mood),
    });
}

fn draw_smooth(
    canvas: &mut Canvas,
    scene: &Scene,
    body: &EnemyBody,
    boss: Option<Boss>,
    mood: Mood,
) {
    let colours =
        boss.map_or(Colours::of_rival(scene.palette), |boss| Colours::of(boss, scene.palette));
    let spine = spine_of(scene, body, mood == Mood::Diving);
    let Pose { at, forward } = head_pose(&spine);
    draw_body(canvas, spine, boss, colours, scene.palette);
    let (gaze, seconds) = (gaze(scene.game, at), motion_seconds(scene));
    let head = EnemyHead { at, forward, boss, mood, colours, gaze, seconds };
    match scene.game.enemy() {
        // The head sinks out of sight, and the hole hides the rest as it follows.
        Enemy::Boss(fight) if mood == Mood::Diving => {
            draw_hole(canvas, at, 1.0, colours);
            let left = 1.0 - (scene.since(fight.since) + 1.0) / 2.0;
            if left > 0.1 {
                canvas.scaled(at, left.min(1.0), |canvas| head.draw(canvas));
            }
        }
        _ => head.draw(canvas),
    }
}

/// A boss in no game, for a smooth palette. A beaten one sleeps, and the King is then without his crown.
pub(in crate::art) fn draw_posed_boss(
    canvas: &mut Canvas,
    boss: Boss,
    spine: Spine,
    is_beaten: bool,
    palette: &Palette,
) {
    let (colours, Pose { at, forward }) = (Colours::of(boss, palette), head_pose(&spine));
    draw_body(canvas, spine, Some(boss), colours, palette);
    let mood = if is_beaten { Mood::Retired } else { Mood::Watching };
    EnemyHead { at, forward, boss: Some(boss), mood, colours, gaze: None, seconds: 0.0 }
        .draw(canvas);
}

fn draw_body(
    canvas: &mut Canvas,
    spine: Spine,
    boss: Option<Boss>,
    colours: Colours,
    palette: &Palette,
) {
    let palette = Palette { snakes: [colours.skin; _], outfit: default(), ..palette.clone() };
    let figure = Figure { spine, seat: colours.seat, palette: &palette, bulges: Vec::new() };
    if figure.spine.tail > figure.spine.head {
        if let Some(boss) = boss {
            draw_spines(canvas, &figure, boss, colours.trim);
        }
        figure.draw_outline(canvas, OUTLINE, DARK);
        figure.draw_body(canvas, false);
    }
}

pub(super) fn draw_hole(canvas: &mut Canvas, at: Vec2, size: f32, colours: Colours) {
    if size > LEAST_VISIBLE {
        canvas.star(at, Vec2::X, 9, Vec2::new(0.56, 0.47) * size, *colours.skin.tail);
        canvas.disc(at, 0.39 * size, DARK);
    }
}

/// An enemy may make several moves in a step, or part of one.
pub(super) fn spine_of(scene: &Scene, body: &EnemyBody, is_head_still: bool) -> Spine {
    // The step that ends a game moves no enemy, unless the rival wins by it.
    let is_frozen = scene.game.living().next().is_none();
    let to_come = if is_frozen || has_won(scene) { 0.0 } else { 1.0 - scene.animation.glide };
    let behind = (body.lag as f32 + body.travelled as f32 * to_come) / CELL as f32;
    let moves = body.vacated.iter().zip(0_u8..).filter(|(left, _)| left.is_some());
    let trailing: f32 = moves.map(|(_, age)| (behind - f32::from(age)).clamp(0.0, 1.0)).sum();

    let links = body.links.iter().chain(body.vacated.iter().flatten());
    let links = Vec::from_iter(links.map(|it| Link { cell: it.cell, entered: it.entered }));
    let tail = (body.links.len() - 1) as f32 + trailing;
    let head = if is_head_still { 0.0 } else { behind.min(tail) };
    Spine { links, head, tail, coiled: 0.0 }
}

fn has_won(scene: &Scene) -> bool {
    scene.game.progress().outcome == Some(Outcome::Won)
}

/// An enemy's head may be several cells behind the rules.
pub(super) fn head_pose(spine: &Spine) -> Pose {
    let link = (spine.head as usize).min(spine.links.len() - 1);
    let (into, part) = (spine.links[link], spine.head - link as f32);
    Pose { at: centre(into.cell) - vector(into.entered) * part, forward: spine.facing(link, part) }
}

/// They line both sides, so that a boss is unlike any player by shape alone.
fn draw_spines(canvas: &mut Canvas, figure: &Figure, boss: Boss, ink: Color) {
    let spine = &figure.spine;
    let places = (2_u8..60).map(|half| spine.head + f32::from(half) / 2.0);
    for (number, place) in places.take_while(|&place| place < spine.tail - 0.4).enumerate() {
        let (Pose { at, forward }, girth) = (spine.pose_at(place), figure.half_width(place));
        for side in [-1.0, 1.0] {
            let point =
                |along: f32, out: f32| at + forward.rotate(Vec2::new(along, side * (girth + out)));
            let mut spike = |base: f32, sweep: f32, height: f32| {
                let corners = [point(base, 0.0), point(sweep, height), point(-base, 0.0)];
                canvas.polygon(&corners, ink);
            };
            match boss {
                Boss::Bramble if (number % 2 == 0) == (side > 0.0) => spike(0.17, -0.14, 0.25),
                Boss::Sidewinder => spike(0.25, -0.25, 0.15),
                Boss::Charger if number % 2 == 0 => spike(0.24, -0.4, 0.24),
                Boss::King => spike(0.2, 0.0, 0.2),
                Boss::Spitter => canvas.disc(point(0.0, 0.04), 0.1, ink),
                Boss::Ironback => canvas.line(point(-0.08, 0.06), point(0.08, 0.06), 0.07, ink),
                Boss::Bramble | Boss::Charger => {}
            }
        }
    }
}
