//! What must show above the snakes: a boss's stamina and its glowing tail, what it has thrown, and
//! the rival's count.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{
    WHILE_ENEMY,
    bodies::{head_pose, spine_of},
    colours::{Colours, DARK, GOLD},
    debris::draw_debris,
    marks::elapsed,
    motion_seconds, sprites,
};
use crate::{
    art::{
        Canvas, Drawer, LEAST_VISIBLE, Layer, Scene, centre,
        dots::{self, DOT},
        numerals::Numerals,
    },
    rules::{
        Direction,
        enemies::{BossPhase, Enemy, EnemyBody, Fight, RivalSnake},
    },
};

pub(super) const STATUS: Drawer =
    Drawer { name: "Enemy status", layer: Layer::Top, redraw: WHILE_ENEMY, draw };

/// How long a shed skin takes to scatter.
const SHED_SECONDS: f32 = 0.7;

fn draw(canvas: &mut Canvas, scene: &Scene) {
    canvas.clipped(scene.board(), |canvas| match scene.game.enemy() {
        Enemy::Absent => {}
        Enemy::Rival(rival) => draw_count(canvas, scene, rival),
        Enemy::Boss(fight) => {
            match fight.phase {
                BossPhase::Resting { until, is_stunned } => {
                    draw_bait(canvas, scene, fight, 1.0 - elapsed(scene, fight.since, until));
                    draw_rest(canvas, scene, &fight.body, is_stunned);
                }
                BossPhase::Beaten | BossPhase::Buried => {}
                _ if fight.tires() => draw_stamina(canvas, scene, fight),
                _ => {}
            }
            if scene.is_smooth() && !scene.animation.calm {
                draw_throws(canvas, scene, fight);
                draw_shed_skin(canvas, scene, fight);
            }
        }
    });
}

/// Over the head, or under it on the top row. It follows the head's glide.
fn label_place(scene: &Scene, body: &EnemyBody) -> Vec2 {
    let (head, rise) = if scene.is_smooth() {
        // It keeps clear of what is worn behind the head.
        let pose = head_pose(&spine_of(scene, body, false));
        (pose.at, 0.95 + 0.25 * pose.forward.y.max(0.0))
    } else {
        (centre(body.head().cell), 4.0 * DOT)
    };
    let (board, rise) = (scene.board().inflate(-0.5), if head.y < 1.4 { -rise } else { rise });
    Vec2::new(head.x.max(board.min.x).min(board.max.x), head.y - rise)
}

fn draw_stamina(canvas: &mut Canvas, scene: &Scene, fight: &Fight) {
    let left = fight.stamina as f32 / fight.full_stamina() as f32;
    let (at, palette) = (label_place(scene, &fight.body), scene.palette);
    if !scene.is_smooth() {
        let bar = Rect::from_center_size(at, Vec2::new(7.0, 1.0) * DOT);
        canvas.rect(bar.inflate(DOT), *palette.board);
        canvas.rect(bar, palette.board.mix(&palette.text, 0.25));
        let end = bar.min.x + (left * 7.0).ceil() * DOT;
        return canvas.rect(Rect { max: bar.max.with_x(end), ..bar }, *palette.text);
    }
    let room = scene.board().inflate(-0.95);
    let at = at.with_x(at.x.max(room.min.x).min(room.max.x));
    let (from, to) = (at - Vec2::X * 0.8, at + Vec2::X * 0.8);
    canvas.line(from, to, 0.115, *palette.text);
    canvas.line(from, to, 0.09, DARK);
    if left > 0.0 {
        canvas.line(from, from.lerp(to, left), 0.06, GOLD);
    }
}

/// `left` is the share of the rest that is to come.
fn draw_bait(canvas: &mut Canvas, scene: &Scene, fight: &Fight, left: f32) {
    let (tail, palette) = (fight.body.tail(), scene.palette);
    if !scene.is_smooth() {
        dots::clear(canvas, tail, palette);
        dots::stamp(canvas, sprites::BAIT, tail, Direction::Right, *palette.bonus);
        return dots::draw_dotted_ring(canvas, tail, left, *palette.bonus);
    }
    let (at, size) = (centre(tail), scene.pop(fight.since));
    let seconds = motion_seconds(scene);
    if size > LEAST_VISIBLE {
        canvas.disc(at, (0.85 + 0.1 * (seconds * 7.0).sin()) * size, GOLD.with_alpha(0.12));
        canvas.disc(at, 0.41 * size, DARK);
        canvas.disc(at, 0.36 * size, GOLD);
        let spin = Vec2::from_angle(seconds * 2.0);
        canvas.star(at, spin, 4, Vec2::new(0.3, 0.1) * size, Color::WHITE);
        canvas.arc(at, 0.58 * size, left, 0.11 * size, *palette.bonus);
    }
}

/// Stars circle a stunned head, and letters rise from a sleeping one.
fn draw_rest(canvas: &mut Canvas, scene: &Scene, body: &EnemyBody, is_stunned: bool) {
    let (head, label) = (centre(body.head().cell), label_place(scene, body));
    let seconds = motion_seconds(scene);
    for third in [0.0, 1.0, 2.0].into_iter().filter(|_| scene.is_smooth()) {
        let part = (seconds * 0.6 + (third + 0.5) / 3.0).fract();
        if is_stunned {
            let at = head + Vec2::from_angle(part * TAU) * 0.7;
            canvas.star(at, Vec2::NEG_Y, 5, Vec2::new(0.19, 0.085), *scene.palette.bonus);
        } else {
            let at = head.lerp(label, 0.7 + part) + Vec2::X * (0.2 + 0.6 * part);
            let (size, ink) = (0.06 + 0.1 * part, scene.palette.text.with_alpha((part * PI).sin()));
            let corners =
                [(-1., -1.), (1., -1.), (-1., 1.), (1., 1.)].map(|it| at + Vec2::from(it) * size);
            corners.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], 0.03, ink));
        }
    }
}

/// They fly in an arc, and are small, so that they are not taken for what has landed.
fn draw_throws(canvas: &mut Canvas, scene: &Scene, fight: &Fight) {
    let (step, colours) = (scene.game.progress().steps, Colours::of(fight.boss, scene.palette));
    for lump in fight.debris.iter().filter(|lump| step < lump.lands) {
        let part = elapsed(scene, lump.marked, lump.lands);
        let ground = centre(lump.origin).lerp(centre(lump.cell), part);
        let at = ground - Vec2::Y * 1.5 * (part * PI).sin();
        draw_debris(canvas, at, 0.25 + 0.2 * part, fight.boss.script().debris, colours);
    }
}

fn draw_shed_skin(canvas: &mut Canvas, scene: &Scene, fight: &Fight) {
    let Some(skin) = &fight.last_bite else { return };
    let in_play = (scene.since(skin.step) + 1.0) * scene.game.progress().step_time.as_secs_f32();
    let age = (in_play + scene.animation.since_end.unwrap_or(0.0)) / SHED_SECONDS;
    let colours = Colours::of(fight.boss, scene.palette);
    let flight = EaseFunction::CubicOut.sample_clamped(age);
    for (&cell, number) in skin.cells.iter().zip(0_u8..).skip(1).filter(|_| age < 1.0) {
        for (scale, ink) in
            (0_u8..).zip([*colours.skin.head, colours.trim, *colours.skin.tail, GOLD])
        {
            let way = Vec2::from_angle(f32::from(number) * 2.4 + f32::from(scale) * TAU / 4.0);
            let at = centre(cell) + way * (0.15 + 0.9 * flight);
            canvas.ellipse(at, way, Vec2::new(0.26, 0.17) * (1.0 - age), ink);
        }
    }
}

fn draw_count(canvas: &mut Canvas, scene: &Scene, rival: &RivalSnake) {
    if rival.is_asleep {
        return draw_rest(canvas, scene, &rival.body, false);
    }
    // In dots a number would hide several cells, and the panel has it too.
    if !scene.is_smooth() || rival.eaten == 0 {
        return;
    }
    let (at, text) = (label_place(scene, &rival.body), rival.eaten.to_string());
    let unit = 0.08 * rival.last_meal.map_or(1.0, |step| scene.pop(step)).max(0.3);
    let size = Vec2::new(Numerals::ADVANCE * text.len() as f32 + 2.0, 7.0) * unit;
    let skin = *Colours::of_rival(scene.palette).skin.head;
    canvas.rounded_rect(Rect::from_center_size(at, size), 3.0 * unit, skin);
    Numerals { text: &text, unit, weight: 1.0, is_round: true }.draw(
        canvas,
        at,
        *scene.palette.board,
    );
}
