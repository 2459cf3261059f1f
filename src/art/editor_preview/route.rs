//! A solution, as a line with the steps counted along it.

use bevy::prelude::*;

use crate::{
    art::{Canvas, centre, numerals::Numerals},
    rules::Cell,
    theme::Palette,
};

/// The line drifts this far across its cells from first to last, so it never runs over itself.
const DRIFT: f32 = 0.56;
const LABEL_EVERY: usize = 5;
const LEAST_LABEL_PIXELS: f32 = 18.0;
/// A longer step has gone through a portal or an edge. A leap is two cells.
const LONGEST_STEP: f32 = 2.3;

pub(super) fn draw_route(canvas: &mut Canvas, route: &[Cell], palette: &Palette) {
    let points = points_of(route);
    let (ink, ground) = (*palette.text, *palette.background);
    let half_width = (0.75 * canvas.pixel).max(0.025);
    for (half_width, colour) in [(half_width + canvas.pixel, ground), (half_width, ink)] {
        for &[from, to] in points.array_windows() {
            if from.distance(to) > LONGEST_STEP {
                [from, to].into_iter().for_each(|end| canvas.disc(end, half_width + 0.06, colour));
                continue;
            }
            let back = (from - to).normalize_or_zero() * 0.09;
            let tip = from.midpoint(to) - back / 2.0;
            canvas.line(from, to, half_width, colour);
            for side in [back.perp(), -back.perp()] {
                canvas.line(tip, tip + back + side, half_width, colour);
            }
        }
    }
    if !canvas.has_pixels(LEAST_LABEL_PIXELS) {
        return;
    }
    let unit = (2.2 * canvas.pixel).max(0.035);
    for (step, &at) in points.iter().enumerate().step_by(LABEL_EVERY).skip(1) {
        let text = step.to_string();
        let size = Vec2::new(Numerals::ADVANCE * text.len() as f32 + 1.5, 7.5) * unit;
        canvas.rounded_rect(Rect::from_center_size(at, size), 2.0 * unit, ink);
        Numerals { text: &text, unit, weight: 0.9, is_round: true }.draw(canvas, at, ground);
    }
}

/// A straight run keeps its lane, so the line bends only at right angles.
fn points_of(route: &[Cell]) -> Vec<Vec2> {
    let mut offset = Vec2::splat(-DRIFT / 2.0);
    let befores = route.first().into_iter().chain(route);
    let point = |(step, (before, &cell)): (usize, (&Cell, &Cell))| {
        let lane = DRIFT * (step as f32 / route.len() as f32 - 0.5);
        if before.row == cell.row {
            offset.x = lane
        } else {
            offset.y = lane
        }
        centre(cell) + offset
    };
    befores.zip(route).enumerate().map(point).collect()
}
