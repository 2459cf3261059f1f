//! The snake's image has the second seat's colours.

use super::{art::TwistArt, cheese, phase};
use crate::{
    art::{
        Canvas, DemoScript, Drawer, Layer, Redraw, Scene, dots,
        emblem::draw_posed,
        figure::Figure,
        head::{Face, draw_head},
        spine::Spine,
    },
    rules::{Cell, Twist},
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[Drawer {
        name: "Mirror snake",
        layer: Layer::Images,
        redraw: Redraw::While(|scene| scene.is_smooth()),
        draw,
    }],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 5",
    board: &[
        "........",
        "^....a..",
        "........",
        "........",
        "........",
    ],
    moves: &["U|RRD|RRRDD"],
    overlay: Some(draw_pivot),
    ..DemoScript::DEFAULT
};

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let has_mirror = scene.game.rules().twists.has(Twist::Mirror);
    let Some(snake) = scene.game.snakes().next().filter(|_| has_mirror) else {
        return;
    };
    canvas.turned(scene.board(), |canvas| {
        if !scene.is_smooth() {
            dots::draw_snake(canvas, scene, snake, 1);
            return draw_gaps(canvas, scene);
        }
        let image = Figure::of(scene, snake, 1);
        canvas.clipped(scene.board(), |canvas| {
            image.draw_body(canvas, false);
            draw_gaps(canvas, scene);
            draw_head(canvas, &image, &Face::default(), false);
        });
    });
}

/// The image can be crossed wherever the snake can.
fn draw_gaps(canvas: &mut Canvas, scene: &Scene) {
    cheese::punch_holes(canvas, scene);
    phase::veil_ghosts(canvas, scene);
}

/// A dotted line from head to head, through the point that the image is turned about.
fn draw_pivot(canvas: &mut Canvas, scene: &Scene) {
    let spine = Spine::of(scene.game.snake(), scene.animation.glide);
    let (pivot, ink) = (scene.board().center(), *scene.palette.text);
    let arm = spine.pose_at(spine.head).at - pivot;
    canvas.arc(pivot, 0.2, 1.0, 0.1, ink);
    for head in [pivot + arm, pivot - arm] {
        canvas.dotted_line(pivot, head, 0.55, ink);
    }
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    draw_posed(canvas, palette, 0, Cell::new(0, 0), "R");
    draw_posed(canvas, palette, 1, Cell::new(1, 1), "L");
}
