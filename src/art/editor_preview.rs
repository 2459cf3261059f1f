//! A level on the drawing board, which need not be playable.

use bevy::prelude::*;

use super::{
    Canvas, Drawer, Layer, Redraw, Scene, centre,
    figure::Figure,
    head::{Face, draw_head},
    spine::{Link, Spine},
};
use crate::{
    rules::{Cell, Level, Rules, level_world},
    theme::Palette,
};

pub(super) const OVERLAY: Drawer = Drawer {
    name: "Editor's overlay",
    layer: Layer::Effects,
    redraw: Redraw::WithBoard,
    draw: draw_overlay,
};

fn draw_overlay(canvas: &mut Canvas, scene: &Scene) {
    if let Some(preview) = scene.game.world().get_resource::<EditorPreview>() {
        preview.draw_starts_and_cursors(canvas, scene.palette);
    }
}

/// What the editor shows.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct EditorPreview {
    pub rules: Rules,
    pub level: Level,
    /// Where painting would go.
    pub cursors: Vec<Cell>,
    pub problem: Option<Cell>,
}

impl EditorPreview {
    /// A world for the drawers to draw.
    pub fn world(&self) -> World {
        let mut world = level_world(self.rules, &self.level);
        world.insert_resource(self.clone());
        world
    }

    fn draw_starts_and_cursors(&self, canvas: &mut Canvas, palette: &Palette) {
        for (seat, start) in self.level.starts.iter().enumerate() {
            let spine = Spine {
                links: vec![Link { cell: start.cell, entered: start.heading }],
                head: 0.0,
                tail: 0.0,
                coiled: 0.0,
            };
            let figure = Figure { spine, seat, palette, bulges: Vec::new() };
            draw_head(canvas, &figure, &Face { tongue: 1.0, ..default() }, false);
        }
        if let Some(cell) = self.problem {
            canvas.arc(centre(cell), 0.75, 1.0, 0.14, *palette.food);
        }
        for &cell in &self.cursors {
            let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
                .map(|it| centre(cell) + Vec2::from(it));
            for side in 0..4 {
                canvas.line(
                    corners[side],
                    corners[(side + 1) % 4],
                    canvas.pixel.max(0.045),
                    *palette.accent,
                );
            }
        }
    }
}
