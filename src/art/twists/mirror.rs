//! The snake's image has the second seat's colours.

use super::art::TwistArt;
use crate::{
    art::{
        Canvas, Drawer, Layer, Redraw, Scene, dots,
        emblem::draw_posed,
        figure::Figure,
        head::{Face, draw_head},
    },
    rules::{Cell, Twist},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    drawers: &[Drawer {
        name: "Mirror snake",
        layer: Layer::Images,
        redraw: Redraw::While(|scene| scene.is_smooth()),
        draw,
    }],
};

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let has_mirror = scene.game.rules().twists.has(Twist::Mirror);
    let Some(snake) = scene.game.snakes().next().filter(|_| has_mirror) else {
        return;
    };
    canvas.turned(scene.board(), |canvas| {
        if !scene.is_smooth() {
            return dots::draw_snake(canvas, scene, snake, 1);
        }
        let image = Figure::of(scene, snake, 1);
        canvas.clipped(scene.board(), |canvas| {
            image.draw_body(canvas, false);
            draw_head(canvas, &image, &Face::default(), false);
        });
    });
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    draw_posed(canvas, palette, 0, Cell::new(0, 0), "R", Vec::new());
    draw_posed(canvas, palette, 1, Cell::new(1, 1), "L", Vec::new());
}
