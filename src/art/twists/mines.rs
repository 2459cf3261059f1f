//! A mine lies in the middle of the square that it will blast. Once it is lit, the square fills up.

use bevy::prelude::*;

use super::art::{ICON, TwistArt};
use crate::{
    art::{
        Canvas, DemoScript, Drawer, LEAST_VISIBLE, Layer, Redraw, Scene, centre,
        dots::{self, DOT, Sprite},
        figure::{SHADOW, SHADOW_DROP},
    },
    rules::{
        Cell, Direction, Edges, Timed,
        twists::mines::{BLAST_REACH, BLAST_STEPS, FUSE_STEPS, Mine},
    },
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[Drawer {
        name: "Mines",
        layer: Layer::Guides,
        redraw: Redraw::While(is_moving),
        draw,
    }],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 3",
    board: &[
        "..........",
        "..........",
        "......b...",
        "..........",
        "..........",
        "^a........",
    ],
    moves: &["|RRRURR|RRUULUU"],
    seed: 5,
    ..DemoScript::DEFAULT
};

const MINE: Sprite = ["..#..", ".###.", "##.##", ".###.", "..#.."];
const SPARKS: Sprite = [".....", ".#.#.", ".....", ".#.#.", "....."];
const FIRE: Sprite = ["#.#.#", ".#.#.", "#.#.#", ".#.#.", "#.#.#"];
/// From the mine to the side of its square.
const HALF_SIDE: f32 = BLAST_REACH as f32 + 0.45;

#[derive(Clone, Copy)]
enum Stage {
    Waiting,
    /// How much of the fuse has burnt, from 0 to 1.
    Lit(f32),
    /// How much of the blast is over, from 0 to 1.
    Blowing(f32),
}

fn stage(scene: &Scene, cell: Cell) -> Stage {
    let (game, mine) = (scene.game, scene.game.index().solid(cell));
    let Some(blast) = mine.and_then(|mine| game.world().get::<Timed>(mine)) else {
        return Stage::Waiting;
    };
    // The fire is seen before the first move that it is deadly to.
    match scene.since(blast.from - 1) {
        age if age < 0.0 => Stage::Lit((1.0 + age / FUSE_STEPS as f32).max(0.0)),
        age => Stage::Blowing(age / BLAST_STEPS as f32),
    }
}

fn is_moving(scene: &Scene) -> bool {
    let is_active = |(cell, mine): (Cell, Mine)| {
        scene.is_recent(mine.planted) || !matches!(stage(scene, cell), Stage::Waiting)
    };
    scene.is_smooth() && scene.game.pieces().into_iter().any(is_active)
}

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (board, wraps) = (scene.board(), scene.game.rules().edges == Edges::Wrap);
    // Where squares overlap, the nearer danger is on top.
    let mut mines = scene.game.pieces();
    mines.sort_by_key(|&(cell, _)| match stage(scene, cell) {
        Stage::Waiting => 0,
        Stage::Lit(_) => 1,
        Stage::Blowing(_) => 2,
    });
    for (cell, Mine { planted }) in mines {
        // A square that crosses a wrapping edge is on both sides.
        let shifts = if wraps { &[0.0, -1.0, 1.0][..] } else { &[0.0] };
        let copies = shifts.iter().flat_map(|&x| shifts.iter().map(move |&y| Vec2::new(x, y)));
        let places = copies.map(|shift| centre(cell) + shift * board.size());
        canvas.clipped(board, |canvas| {
            for at in places.filter(|&at| board.inflate(1.0).contains(at)) {
                if scene.is_smooth() {
                    draw_smooth(canvas, scene, at, stage(scene, cell), scene.pop(planted));
                } else {
                    draw_outline_in_dots(canvas, at, scene.palette);
                }
            }
        });
        if !scene.is_smooth() {
            draw_in_dots(canvas, scene, cell);
        }
    }
}

fn draw_smooth(canvas: &mut Canvas, scene: &Scene, at: Vec2, stage: Stage, size: f32) {
    let (palette, is_calm) = (scene.palette, scene.animation.calm);
    let mut square = |half: f32, heat: f32| {
        let rect = Rect::from_center_half_size(at, Vec2::splat(half));
        canvas.rounded_rect(rect, 0.3, palette.board.mix(&palette.food, heat));
    };
    match stage {
        _ if size < LEAST_VISIBLE => {}
        Stage::Waiting => {
            square(HALF_SIDE * size, 0.3);
            square((HALF_SIDE - 0.05) * size, 0.08);
            draw_mine(canvas, at, size, *palette.food, palette);
        }
        Stage::Lit(burnt) => {
            square(HALF_SIDE, 1.0);
            square(HALF_SIDE - 0.09, 0.2);
            square(0.3_f32.lerp(HALF_SIDE - 0.09, burnt), 0.5);
            let swell = if is_calm { 0.0 } else { 0.12 * (burnt * 19.0).sin() };
            draw_mine(canvas, at, 1.1 + swell, *palette.bonus, palette);
        }
        Stage::Blowing(over) => {
            square(HALF_SIDE, 1.0);
            let (burst, spin) = match is_calm {
                true => (1.0, Vec2::NEG_Y),
                false => {
                    let burst = EaseFunction::BackOut.sample_clamped(0.3 + over * 6.0);
                    (burst * (1.0 - 0.6 * over * over), Vec2::from_angle(over))
                }
            };
            canvas.star(at, spin, 9, Vec2::new(1.4, 0.8) * burst, *palette.bonus);
            canvas.star(at, spin.perp(), 7, Vec2::new(0.8, 0.45) * burst, *palette.eye);
        }
    }
}

fn draw_mine(canvas: &mut Canvas, at: Vec2, size: f32, lamp: Color, palette: &Palette) {
    let ink = palette.wall.mix(&palette.faint_text, 0.3);
    canvas.disc(at + SHADOW_DROP * size, 0.34 * size, SHADOW);
    for horn in 0..4_u8 {
        let way = Vec2::from_angle((f32::from(horn) + 0.5) * std::f32::consts::FRAC_PI_2) * size;
        canvas.line(at, at + way * 0.44, 0.045 * size, ink);
        canvas.disc(at + way * 0.46, 0.08 * size, lamp);
    }
    canvas.disc(at, 0.33 * size, ink);
    canvas.disc(at, 0.16 * size, *palette.board);
    canvas.disc(at, 0.115 * size, lamp);
}

fn draw_outline_in_dots(canvas: &mut Canvas, at: Vec2, palette: &Palette) {
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        for along in (-7..7_i8).step_by(2) {
            let offset = side.rotate(Vec2::new(7.0, along.into())) * DOT;
            dots::dot(canvas, at + offset, palette.food.with_alpha(0.45));
        }
    }
}

fn draw_in_dots(canvas: &mut Canvas, scene: &Scene, mine: Cell) {
    let (rules, ink) = (scene.game.rules(), *scene.palette.food);
    let (middle, around) = match stage(scene, mine) {
        Stage::Waiting => (MINE, None),
        Stage::Lit(_) => (MINE, Some(SPARKS)),
        Stage::Blowing(_) => (FIRE, Some(FIRE)),
    };
    dots::stamp(canvas, middle, mine, Direction::Right, ink);
    let cells = rules.size.around(mine, BLAST_REACH, rules.edges);
    for (cell, sprite) in cells.filter_map(|cell| Some((cell, around?))) {
        if scene.game.index().is_free(cell) {
            dots::stamp(canvas, sprite, cell, Direction::Right, ink);
        }
    }
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    draw_mine(canvas, ICON.center(), 2.1, *palette.food, palette);
}
