//! A snake with a head at each end.

use bevy::prelude::*;

use super::art::TwistArt;
use crate::{
    art::{
        Canvas, DemoScript, Scene, centre, dots, emblem::draw_posed, figure::Figure, head::Head,
    },
    rules::Cell,
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt { icon, demo: DEMO, drawers: &[] };

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 5",
    board: &[
        ".....c.",
        "....>.a",
        ".......",
        "..b....",
    ],
    moves: &["|R|RLDDRRRR"],
    overlay: Some(draw_swap),
    ..DemoScript::DEFAULT
};

/// A head on the tail, and arrows both ways, since a still picture cannot show the swap.
fn draw_swap(canvas: &mut Canvas, scene: &Scene) {
    let figure = Figure::of(scene, scene.game.snake(), 0);
    let (tail, links) = (figure.spine.pose_at(figure.spine.tail), &figure.spine.links);
    if scene.is_smooth() {
        let head = Head { at: tail.at, forward: -tail.forward, figure: &figure, face: &default() };
        head.draw(canvas);
    } else if let [.., before, last] = links[..scene.game.snake().length()] {
        let ink = *scene.palette.skin(0).head;
        dots::clear(canvas, last.cell, scene.palette);
        dots::stamp(canvas, dots::HEAD, last.cell, before.entered.opposite(), ink);
    }
    let (middle, ink) = (centre(Cell::new(2, 3)), *scene.palette.text);
    for way in [Vec2::X, Vec2::NEG_X] {
        canvas.line(middle, middle + way, 0.07, ink);
        canvas.chevron(middle + way, way, 0.3, 0.07, ink);
    }
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    draw_posed(canvas, palette, 0, Cell::new(1, 0), "RUL");
    draw_posed(canvas, palette, 0, Cell::new(1, 1), "L");
}
