//! A statue is the body in stone. It cracks as its meals run out, and goes in a puff of dust.

use bevy::prelude::*;

use super::art::TwistArt;
use crate::{
    art::{
        Canvas, DemoScript, Drawer, Layer, Redraw, Scene, centre,
        dots::{self, Sprite},
        figure::{SHADOW, SHADOW_DROP},
        vector,
    },
    rules::{
        Cell, Direction, Directions, Twist,
        twists::{
            soft::Soft,
            statues::{Rubble, Stone},
        },
    },
    theme::Palette,
};

pub(super) const ART: TwistArt = TwistArt {
    icon,
    demo: DEMO,
    drawers: &[
        Drawer { name: "Statues", layer: Layer::Items, redraw: Redraw::EachStep, draw },
        Drawer {
            name: "Dust",
            layer: Layer::Items,
            redraw: Redraw::While(|scene| dust(scene).is_some()),
            draw: draw_dust,
        },
    ],
};

#[rustfmt::skip]
const DEMO: DemoScript = DemoScript {
    header: "length: 7",
    board: &[
        "..b.....",
        "........",
        "....a...",
        "........",
        ".<......",
    ],
    moves: &["|UURRRRRRUULL|LLLL"],
    ..DemoScript::DEFAULT
};

/// By the meals that it has left.
const STONES: [Sprite; 3] = [
    ["##.#.", "#..##", "..#..", "##..#", ".#.##"],
    [".#.#.", "##.##", "###.#", "#####", ".###."],
    [".###.", "#####", "#####", "#####", ".###."],
];
const SOFT: Sprite = [".....", ".#.#.", ".....", ".#.#.", "....."];
/// Lines from the middle. A stone has the first with two meals left, and all with one.
const CRACKS: [[(f32, f32); 3]; 3] = [
    [(0.12, -0.44), (-0.06, -0.2), (0.04, 0.02)],
    [(0.04, 0.02), (0.24, 0.12), (0.3, 0.42)],
    [(0.04, 0.02), (-0.18, 0.2), (-0.44, 0.14)],
];
const HALF_WIDTH: f32 = 0.42;
const DUST_STEPS: f32 = 2.5;

fn stone_colour(palette: &Palette) -> Color {
    palette.wall.mix(&palette.faint_text, 0.5)
}

fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (game, palette) = (scene.game, scene.palette);
    let (soft, hard): (Vec<_>, Vec<_>) = game
        .pieces::<Stone>()
        .into_iter()
        .partition(|&(cell, _)| game.item::<Soft>(cell).is_some());
    if !scene.is_smooth() {
        for (cell, _) in soft.into_iter().filter(|&(cell, _)| !game.index().is_covered(cell)) {
            dots::stamp(canvas, SOFT, cell, Direction::Right, palette.wall.with_alpha(dots::FAINT));
        }
        for (cell, stone) in hard {
            let sprite = STONES[usize::from(stone.meals_left - 1).min(2)];
            dots::stamp(canvas, sprite, cell, Direction::Right, *palette.wall);
        }
        return;
    }
    // It shows round the body that it is cast from.
    for (cell, _) in soft {
        let mould = Rect::from_center_size(centre(cell), Vec2::splat(0.92));
        canvas.rounded_rect(mould, 0.25, stone_colour(palette).mix(&palette.board, 0.72));
    }
    let joins = |cell: Cell, stone: Stone| {
        Directions::such_that(|side| {
            let other = hard.binary_search_by_key(&cell.toward(side), |&(cell, _)| cell);
            stone.joins.contains(side)
                && other.is_ok_and(|it| hard[it].1.joins.contains(side.opposite()))
        })
    };
    let stones = hard.iter().map(|&(cell, it)| (cell, Stone { joins: joins(cell, it), ..it }));
    draw_stones(canvas, &Vec::from_iter(stones), palette);
}

fn draw_stones(canvas: &mut Canvas, stones: &[(Cell, Stone)], palette: &Palette) {
    let colour = stone_colour(palette);
    let block = |at: Vec2, half: f32| Rect::from_center_half_size(at, Vec2::splat(half));
    for &(cell, _) in stones {
        canvas.rounded_rect(block(centre(cell) + SHADOW_DROP, HALF_WIDTH), 0.24, SHADOW);
    }
    for &(cell, stone) in stones {
        for side in
            stone.joins.iter().filter(|side| matches!(side, Direction::Right | Direction::Down))
        {
            let joint = block(centre(cell) + vector(side) / 2.0, 0.3);
            canvas.rounded_rect(joint, 0.05, colour.mix(&palette.board, 0.3));
        }
    }
    for &(cell, stone) in stones {
        let (at, turn) = (centre(cell), Direction::ALL[(cell.row * 3 + cell.column) as usize % 4]);
        canvas.rounded_rect(block(at, HALF_WIDTH), 0.24, colour);
        let cracks = match stone.meals_left {
            1 => &CRACKS[..],
            2 => &CRACKS[..1],
            _ => &[],
        };
        if cracks.is_empty() {
            // The snake's own mark, carved.
            canvas.star(at, Vec2::X, 2, Vec2::new(0.19, 0.16), colour.mix(&palette.board, 0.35));
        }
        for line in cracks.iter().flat_map(|crack| crack.windows(2)) {
            let [from, to] = [line[0], line[1]].map(|it| at + vector(turn).rotate(it.into()));
            canvas.line(from, to, 0.035, *palette.board);
        }
    }
}

/// The cells where stones have just crumbled, and how far the dust has flown, from 0 to 1.
fn dust<'s>(scene: &Scene<'s>) -> Option<(&'s [Cell], f32)> {
    let rubble = scene.game.world().get_resource::<Rubble>()?;
    let age = (scene.since(rubble.step) + 1.0) / DUST_STEPS;
    let is_on = scene.game.rules().twists.has(Twist::Statues);
    (is_on && scene.is_lively() && age < 1.0).then_some((&rubble.cells[..], age))
}

fn draw_dust(canvas: &mut Canvas, scene: &Scene) {
    let Some((cells, age)) = dust(scene) else { return };
    for &cell in cells {
        for chip in 0..5_u8 {
            let way =
                Vec2::from_angle(f32::from(chip) * 1.26 + (cell.row + 2 * cell.column) as f32);
            let at = centre(cell) + way * (0.2 + 0.35 * age);
            canvas.disc(at, 0.17 * (1.0 - age), stone_colour(scene.palette));
        }
    }
}

fn icon(canvas: &mut Canvas, palette: &Palette) {
    use Direction::{Down, Right};
    let stone = |row, column, meals_left, joins: &[_]| {
        (Cell::new(row, column), Stone { meals_left, joins: joins.iter().copied().collect() })
    };
    let stones = [stone(0, 0, 2, &[Right, Down]), stone(0, 1, 3, &[]), stone(1, 0, 1, &[])];
    draw_stones(canvas, &stones, palette);
    canvas.rounded_rect(Rect::new(1.2, 0.2, 1.8, 0.8), 0.1, stone_colour(palette));
    for y in [0.32, 0.68] {
        canvas.disc(Vec2::new(1.6, y), 0.1, *palette.board);
    }
    for (x, y, radius) in [(1.25, 1.72, 0.17), (1.62, 1.8, 0.1), (1.4, 1.36, 0.08)] {
        canvas.disc(Vec2::new(x, y), radius, stone_colour(palette));
    }
}
