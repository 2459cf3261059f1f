//! A door is a block of its keys' colour. Where there are several colours, each has a badge too.

use bevy::prelude::*;

use super::{BLUE, GOLD, PINK, change, is_changing, square};
use crate::{
    art::{
        Canvas, Drawer, LEAST_VISIBLE, Layer, Redraw, Scene, centre,
        dots::{self, Sprite},
        figure::{SHADOW, SHADOW_DROP},
        items::has_moving_items,
        portals::draw_badge,
        twists::keys::{KEY, LOCK, draw_key},
    },
    rules::{Cell, Direction, KeyColour, Meal, Piece, Setup, placed::Door, twists::keys::Key},
    theme::{Palette, Style},
};

pub(super) const DOORS: Drawer = Drawer {
    name: "Keys and doors",
    layer: Layer::Items,
    redraw: Redraw::While(|scene| is_changing(scene) || has_moving_items(scene)),
    draw,
};

fn ink(colour: KeyColour, palette: &Palette) -> Color {
    match colour {
        _ if palette.style == Style::Pixels => *palette.bonus,
        KeyColour::First => GOLD,
        KeyColour::Second => BLUE,
        KeyColour::Third => PINK,
    }
}

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (game, palette) = (scene.game, scene.palette);
    for (cell, Door(colour)) in game.pieces() {
        let solid = game.solid(cell);
        let is_shut = solid.is_some_and(|it| it.contains::<Door>());
        if scene.is_smooth() {
            let size = if is_shut { 1.0 } else { 1.0 - change(scene, cell) };
            draw_door(canvas, centre(cell), size, colour, palette);
            if is_shut {
                draw_corner_badge(canvas, cell, colour, palette);
            }
        } else if is_shut {
            stamp(canvas, LOCK, cell, colour, palette);
        }
    }
    for placed in &game.world().resource::<Setup>().level.pieces {
        let (Piece::Key(colour), cell) = (placed.piece, placed.cell) else { continue };
        let is_there = game.item::<Key>(cell).is_some_and(|key| key.0 == colour as u8);
        let is_unbitten =
            || scene.animation.unbitten().any(|ate| ate.cell == cell && ate.meal == Meal::Other);
        if scene.is_smooth() && (is_there || is_unbitten()) {
            canvas.disc(centre(cell), 0.5, ink(colour, palette));
            canvas.disc(centre(cell), 0.45, *palette.pupil);
            draw_key(canvas, centre(cell), 0.8, ink(colour, palette));
            draw_corner_badge(canvas, cell, colour, palette);
        } else if is_there {
            stamp(canvas, KEY, cell, colour, palette);
        }
    }
}

fn draw_door(canvas: &mut Canvas, at: Vec2, size: f32, colour: KeyColour, palette: &Palette) {
    let (ink, dark) = (ink(colour, palette), *palette.pupil);
    canvas.rounded_rect(square(at, 0.9), 0.14, palette.board.mix(&ink, 0.14));
    if size < LEAST_VISIBLE {
        return;
    }
    let point = |x: f32, y: f32| at + Vec2::new(x, y) * size;
    canvas.rounded_rect(square(at + SHADOW_DROP * size, 0.96 * size), 0.14 * size, SHADOW);
    canvas.rounded_rect(square(at, 0.96 * size), 0.14 * size, ink.mix(&dark, 0.55));
    canvas.rounded_rect(square(at, 0.78 * size), 0.08 * size, ink);
    canvas.disc(point(0.0, -0.1), 0.17 * size, dark);
    canvas.fan(point(0.0, 0.12), &[point(0.0, -0.14), point(0.11, 0.27), point(-0.11, 0.27)], dark);
}

fn stamp(canvas: &mut Canvas, sprite: Sprite, cell: Cell, colour: KeyColour, palette: &Palette) {
    dots::stamp(canvas, sprite, cell, Direction::Right, *palette.bonus);
    draw_corner_badge(canvas, cell, colour, palette);
}

/// The first colour needs none, so a level with one kind of key has none at all.
fn draw_corner_badge(canvas: &mut Canvas, cell: Cell, colour: KeyColour, palette: &Palette) {
    if colour != KeyColour::First {
        let at = centre(cell) + 0.3;
        let ground = if palette.style == Style::Pixels { palette.board } else { palette.pupil };
        canvas.disc(at, 0.22, *ground);
        draw_badge(canvas, at, 0.19, colour as u8, ink(colour, palette));
    }
}
