//! The editor's own symbols. They are white, to be tinted.

use bevy::prelude::*;

use crate::art::{Canvas, Picture};

/// They are drawn on a square with sides this long.
const SIDE: f32 = 16.0;
const HALF_WIDTH: f32 = 0.75;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Icon {
    Eraser,
    Pencil,
    Line,
    Frame,
    Block,
    Bucket,
    Move,
    Dropper,
    Mirror { across: bool, down: bool },
    Undo,
    Redo,
}

type Point = (f32, f32);

impl Icon {
    pub fn picture(self, size: UVec2) -> Picture {
        // As one cell, so that it fills a picture of any size.
        Picture::of(Rect::new(0.0, 0.0, 1.0, 1.0), size, |canvas| self.draw(canvas))
    }

    fn draw(self, canvas: &mut Canvas) {
        const BOX: [Point; 5] = [(2.5, 3.5), (13.5, 3.5), (13.5, 12.5), (2.5, 12.5), (2.5, 3.5)];
        match self {
            Self::Eraser => {
                path(
                    canvas,
                    &[(14., 14.), (5., 14.), (1.5, 10.5), (10., 2.), (15., 7.), (8., 14.)],
                );
                solid(canvas, &[(5.5, 6.5), (10., 2.), (15., 7.), (10.5, 11.5)]);
            }
            Self::Pencil => {
                path(canvas, &[(2., 14.), (3., 10.), (11., 2.), (14., 5.), (6., 13.), (2., 14.)]);
                solid(canvas, &[(2., 14.), (3., 10.), (6., 13.)]);
            }
            Self::Line => {
                path(canvas, &[(3., 13.), (13., 3.)]);
                [(3., 13.), (13., 3.)].into_iter().for_each(|end| dot(canvas, end));
            }
            Self::Frame => path(canvas, &BOX),
            Self::Block => {
                path(canvas, &BOX);
                solid(canvas, &BOX[..4]);
            }
            Self::Bucket => {
                path(canvas, &[(4.5, 1.5), (12., 9.), (7., 14.), (1.5, 8.5), (6.5, 3.5)]);
                solid(canvas, &[(1.5, 8.5), (12., 9.), (7., 14.)]);
                dot(canvas, (13.8, 13.));
            }
            Self::Move => {
                for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    let turned = |point: Point| (way.rotate(point.into()) + SIDE / 2.0).into();
                    path(canvas, &[(0., 0.), (5., 0.)].map(turned));
                    solid(canvas, &[(8., 0.), (4.5, 2.8), (4.5, -2.8)].map(turned));
                }
            }
            Self::Dropper => {
                path(canvas, &[(8., 5.5), (2.5, 11.), (2., 14.), (5., 13.5), (10.5, 8.)]);
                path(canvas, &[(7., 4.), (12., 9.)]);
                canvas.line(at((10.5, 5.5)), at((12.5, 3.5)), 2.2 / SIDE, Color::WHITE);
            }
            Self::Mirror { across, down } => draw_mirror(canvas, across, down),
            Self::Undo | Self::Redo => {
                let flip = |(x, y): Point| (if self == Self::Redo { SIDE - x } else { x }, y);
                let bend = [
                    (4., 6.),
                    (10., 6.),
                    (12.5, 7.),
                    (13.5, 9.5),
                    (12.5, 12.),
                    (10., 13.),
                    (6., 13.),
                ];
                path(canvas, &bend.map(flip));
                solid(canvas, &[(1., 6.), (6., 1.8), (6., 10.2)].map(flip));
            }
        }
    }
}

/// A triangle and its images. With no mirror, the image is only an outline.
fn draw_mirror(canvas: &mut Canvas, across: bool, down: bool) {
    let tall = [(6.5, 2.), (6.5, 14.), (1., 14.)];
    let beside = |(x, y): Point| (SIDE - x, y);
    let under = |(x, y): Point| (x, SIDE - y);
    match (across, down) {
        (false, false) => {
            solid(canvas, &tall);
            path(canvas, &[(10., 3.5), (10., 13.3), (14.5, 13.3), (10., 3.5)]);
        }
        (true, false) => [tall, tall.map(beside)].iter().for_each(|it| solid(canvas, it)),
        (false, true) => {
            let wide = tall.map(|(x, y)| (y, x));
            [wide, wide.map(under)].iter().for_each(|it| solid(canvas, it));
        }
        (true, true) => {
            let small = [(7., 0.5), (7., 7.), (0.5, 7.)];
            let all = [small, small.map(beside), small.map(under), small.map(beside).map(under)];
            all.iter().for_each(|it| solid(canvas, it));
        }
    }
}

fn at(point: Point) -> Vec2 {
    Vec2::from(point) / SIDE
}

fn path(canvas: &mut Canvas, points: &[Point]) {
    for &[from, to] in points.array_windows() {
        canvas.line(at(from), at(to), HALF_WIDTH / SIDE, Color::WHITE);
    }
}

/// It must be convex.
fn solid(canvas: &mut Canvas, corners: &[Point]) {
    let outline = Vec::from_iter(corners.iter().copied().map(at));
    canvas.polygon(&outline, Color::WHITE);
}

fn dot(canvas: &mut Canvas, middle: Point) {
    canvas.disc(at(middle), 1.9 / SIDE, Color::WHITE);
}
