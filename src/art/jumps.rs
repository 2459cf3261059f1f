//! Where a body goes through a portal, a dotted line leads to where it goes on. An end that has no
//! portal of the level's to go into gets a hoop.

use bevy::prelude::*;

use super::{
    Canvas, Drawer, Layer, Redraw, Scene, centre, dots, portals::colour_of, spine::links_of, vector,
};
use crate::rules::{Cell, Direction, GameView, Portal, Segment, SnakeView};

pub(super) const LINKS: Drawer = Drawer {
    name: "Portal links",
    layer: Layer::Guides,
    redraw: Redraw::While(is_closing),
    draw: draw_links,
};

pub(super) const HOOPS: Drawer = Drawer {
    name: "Portal hoops",
    layer: Layer::Top,
    redraw: Redraw::While(is_closing),
    draw: draw_hoops,
};

/// More lines than this, counting from each head, would hide the board. Hoops still match by colour.
const MOST_LINKS: usize = 4;
/// Along the body and across it.
const HOOP: Vec2 = Vec2::new(0.26, 0.5);
/// From the middle of the last cell, so that it covers the body's round end.
pub(super) const HOOP_DISTANCE: f32 = 0.66;
/// In dots from the middle of the last cell, outward and across.
const HOOP_DOTS: [(i8, i8); 7] = [(2, -2), (3, -2), (3, -1), (3, 0), (3, 1), (3, 2), (2, 2)];

struct Jump {
    ends: [End; 2],
    mark: u8,
    /// How many of its snake's jumps are nearer the head.
    number: usize,
}

#[derive(Clone, Copy)]
struct End {
    /// The last cell of the body on this side.
    cell: Cell,
    outward: Direction,
    portal: Option<Portal>,
}

impl End {
    fn mouth(self) -> Vec2 {
        let hoop = centre(self.cell) + vector(self.outward) * HOOP_DISTANCE;
        self.portal.map_or(hoop, |portal| centre(portal.cell))
    }
}

fn beside(game: GameView, cell: Cell, way: Direction) -> Cell {
    game.rules().size.neighbour(cell, way, game.rules().edges)
}

/// A jump lasts until the tail has glided through.
fn is_closing(&Scene { game, animation, .. }: &Scene) -> bool {
    let ends = |snake: SnakeView| snake.vacated().zip(snake.segments().next_back());
    let has_jumped =
        |((from, _), (to, tail)): (_, (_, Segment))| beside(game, from, tail.entered) != to;
    animation.glide < 1.0 && game.snakes().filter_map(ends).any(has_jumped)
}

fn jumps(scene: &Scene) -> Vec<Jump> {
    let (game, mut jumps) = (scene.game, Vec::new());
    let end = |cell, outward| End {
        cell,
        outward,
        portal: game.item(beside(game, cell, outward)).copied(),
    };
    for snake in game.snakes() {
        let body = links_of(snake, scene.is_gliding(snake));
        let joints = body.windows(2).map(|pair| (pair[1].cell, pair[0].entered, pair[0].cell));
        let gaps = joints.filter(|&(from, way, to)| beside(game, from, way) != to);
        jumps.extend(gaps.enumerate().map(|(number, (from, way, to))| {
            let ends = [end(from, way), end(to, way.opposite())];
            // Food that has been eaten has no mark any more, so its cells give it one that lasts.
            let own_mark = (from.row + from.column + to.row + to.column) as u8;
            Jump { ends, mark: ends[0].portal.map_or(own_mark, |it| it.mark), number }
        }));
    }
    jumps
}

fn draw_links(canvas: &mut Canvas, scene: &Scene) {
    for Jump { ends, mark, .. } in jumps(scene).into_iter().filter(|jump| jump.number < MOST_LINKS)
    {
        let ([from, to], ink) = (ends.map(End::mouth), colour_of(mark, scene.palette));
        if scene.is_smooth() {
            canvas.dotted_line(from, to, 0.4, ink.with_alpha(0.8));
        } else {
            dots::draw_dotted_line(canvas, from, to, ink);
        }
    }
}

fn draw_hoops(canvas: &mut Canvas, scene: &Scene) {
    for Jump { ends, mark, .. } in jumps(scene) {
        let ink = colour_of(mark, scene.palette);
        for end in ends.into_iter().filter(|end| end.portal.is_none()) {
            if scene.is_smooth() {
                let outward = vector(end.outward);
                canvas.ellipse(end.mouth(), outward, HOOP, ink);
                canvas.ellipse(end.mouth(), outward, HOOP - 0.1, *scene.palette.background);
            } else {
                dots::stamp_offsets(canvas, &HOOP_DOTS, end.cell, end.outward, ink);
            }
        }
    }
}
