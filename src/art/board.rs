//! What stands still: the floor and the walls.

use bevy::{platform::collections::HashSet, prelude::*};

use super::{Canvas, Drawer, Layer, Redraw, Scene, centre, scenery};
use crate::{
    rules::{Cell, Direction, Wall},
    theme::{Palette, Style},
};

pub(super) const FLOOR: Drawer =
    Drawer { name: "Floor", layer: Layer::Floor, redraw: Redraw::WithBoard, draw: draw_floor };
pub(super) const WALLS: Drawer =
    Drawer { name: "Walls", layer: Layer::Walls, redraw: Redraw::WithBoard, draw: draw_walls };

/// Checks smaller than this flicker as the eye follows the snake, so they span several cells.
const LEAST_CHECK_PIXELS: f32 = 12.0;
const WALL_GAP: f32 = 0.05;

/// What lies around the board, for a picture that stands alone.
pub(crate) fn draw_ground(canvas: &mut Canvas, view: Rect, palette: &Palette) {
    canvas.rect(view.inflate(1.0), *palette.ground());
}

pub(super) fn roundness(scene: &Scene) -> f32 {
    if scene.is_smooth() { 1.0 } else { 0.0 }
}

fn draw_floor(canvas: &mut Canvas, scene: &Scene) {
    let palette = scene.palette;
    canvas.rect(scene.floor(), *palette.board);
    if palette.style == Style::Smooth {
        canvas.checks(scene.floor(), check_side(canvas, scene), *palette.check);
    }
}

fn check_side(canvas: &Canvas, scene: &Scene) -> f32 {
    let side = (LEAST_CHECK_PIXELS * canvas.pixel).ceil();
    side.min(scene.board().width() / 8.0).max(1.0).floor()
}

/// For painting the floor over something.
pub(super) fn floor_colour(canvas: &Canvas, scene: &Scene, at: Vec2) -> Color {
    let square = ((at - scene.floor().min) / check_side(canvas, scene)).floor();
    let is_check = scene.is_smooth() && square.element_sum() % 2.0 == 1.0;
    if is_check { *scene.palette.check } else { *scene.palette.board }
}

fn draw_walls(canvas: &mut Canvas, scene: &Scene) {
    Walls::of(scene).draw(canvas, scene.palette);
}

pub(super) struct Walls {
    pub cells: Vec<Cell>,
    is_wall: HashSet<Cell>,
}

impl Walls {
    pub fn new(cells: Vec<Cell>) -> Self {
        Self { is_wall: cells.iter().copied().collect(), cells }
    }

    /// Those within the board.
    pub fn of(scene: &Scene) -> Self {
        let mut cells = scene.game.cells_with::<Wall>();
        cells.retain(|&cell| scene.game.rules().size.contains(cell));
        Self::new(cells)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.is_wall.contains(&cell)
    }

    pub fn has(&self, cell: Cell, side: Direction) -> bool {
        self.contains(cell.toward(side))
    }

    /// In a world they have a front, under a top that takes the world's texture.
    pub fn draw(&self, canvas: &mut Canvas, palette: &Palette) {
        let roundness = f32::from(palette.style == Style::Smooth);
        match scenery::texture_inks(canvas, palette) {
            Some(inks) => {
                self.draw_bars(canvas, roundness, 0.0, *inks.wall_shade);
                self.draw_bars(canvas, roundness, scenery::WALL_HEIGHT, *palette.wall);
            }
            None => self.draw_bars(canvas, roundness, 0.0, *palette.wall),
        }
    }

    /// Each straight run is one rounded bar, which ends `raised` above its foot. Where bars cross
    /// they join into shapes.
    fn draw_bars(&self, canvas: &mut Canvas, roundness: f32, raised: f32, colour: Color) {
        let reach = 0.5 - WALL_GAP * roundness;
        for &cell in &self.cells {
            let is_alone = Direction::ALL.iter().all(|&side| !self.has(cell, side));
            for run in [Direction::Right, Direction::Down] {
                let mut end = cell;
                while !self.has(cell, run.opposite()) && self.has(end, run) {
                    end = end.toward(run);
                }
                if end != cell || (is_alone && run == Direction::Right) {
                    let foot = centre(end) + reach - Vec2::Y * raised;
                    let bar = Rect::from_corners(centre(cell) - reach, foot);
                    block(canvas, bar, 0.2 * roundness, colour);
                }
            }
            let right = cell.toward(Direction::Right);
            if self.contains(right)
                && self.has(cell, Direction::Down)
                && self.has(right, Direction::Down)
            {
                canvas.rect(Rect::from_corners(centre(cell), centre(cell) + 1.0), colour);
            }
        }
    }
}

pub(super) fn block(canvas: &mut Canvas, rect: Rect, radius: f32, colour: Color) {
    if radius > 0.0 && canvas.has_pixels(4.0) {
        canvas.rounded_rect(rect, radius, colour);
    } else {
        canvas.rect(rect, colour);
    }
}
