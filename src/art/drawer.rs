//! Each kind of thing has one drawer, which the window, GIFs and thumbnails all use.

use bevy::prelude::*;

use super::{AnimationState, BITE, Canvas, bounds, centre};
use crate::{
    rules::{Cell, GameView, Moved, SnakeView, party::Closing},
    theme::{Palette, Style},
};

/// How many steps a new piece takes to reach its size.
const POP_STEPS: f32 = 1.6;
/// On a vast board an item is drawn larger than its cell, so that it can be found.
const LEAST_PIXELS: f32 = 10.0;
/// What has shrunk to this share of its size is left out, since a shape of no size still has a rim.
pub(super) const LEAST_VISIBLE: f32 = 0.05;

pub(crate) struct Drawer {
    pub name: &'static str,
    pub layer: Layer,
    pub redraw: Redraw,
    /// It draws nothing in a game that has no such thing.
    pub draw: fn(&mut Canvas, &Scene),
}

/// From the bottom up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Edge,
    /// Rectangles and checks only: in the window, it has neither rims nor alpha.
    Floor,
    Walls,
    /// What is painted on the floor.
    Guides,
    Items,
    /// Snakes that are not in the game.
    Images,
    Snakes,
    /// What a snake must not hide.
    Top,
    Shade,
    Effects,
}

/// When the window must ask a drawer again.
#[derive(Clone, Copy)]
pub(crate) enum Redraw {
    /// For a new game, new walls, or another theme or size.
    WithBoard,
    EachStep,
    /// Each step, and each frame while this holds.
    While(fn(&Scene) -> bool),
}

/// All that a drawer draws from.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub game: GameView<'a>,
    pub palette: &'a Palette,
    pub animation: &'a AnimationState,
    /// It is see-through, so it casts no shadow.
    pub is_ghost: bool,
    /// How many cells the floor goes on past the board, in a picture that has no edge.
    pub margin: u16,
}

impl<'a> Scene<'a> {
    pub fn new(game: GameView<'a>, palette: &'a Palette, animation: &'a AnimationState) -> Self {
        Self { game, palette, animation, is_ghost: false, margin: 0 }
    }

    /// If not, it is in dots, and moves a whole cell at a time.
    pub fn is_smooth(&self) -> bool {
        self.palette.style == Style::Smooth
    }

    /// Whether to show motion that is only for the eye, such as dust and splashes.
    pub(super) fn is_lively(&self) -> bool {
        self.is_smooth() && !self.animation.calm && !self.game.progress().is_over()
    }

    /// Whether this snake is shown between two cells.
    pub(super) fn is_gliding(&self, snake: SnakeView) -> bool {
        self.animation.glide < 1.0 && snake.crash().is_none() && !snake.is_halted()
    }

    pub(super) fn board(&self) -> Rect {
        bounds(self.game.rules().size)
    }

    /// The board and its margin.
    pub(super) fn floor(&self) -> Rect {
        self.board().inflate(self.margin.into())
    }

    /// What closing walls have left of the floor, with the last ring of them.
    pub(super) fn floor_left(&self) -> Rect {
        let progress = self.game.progress();
        // No wall is built on a round's last step.
        let built = progress.steps.saturating_sub(progress.is_over().into());
        match Closing::in_game(self.game).map_or(0, |closing| closing.rings_by(built)) {
            0 | 1 => self.floor(),
            rings => self.board().inflate(1.0 - rings as f32),
        }
    }

    /// How long ago this step ended on screen, in steps. It is -1 as the step begins.
    pub(super) fn since(&self, step: u64) -> f32 {
        (self.animation.steps(self.game.progress().steps) - step as f64) as f32
    }

    /// Whether what began on this step may still be growing or gliding.
    pub(super) fn is_recent(&self, step: u64) -> bool {
        self.is_smooth() && step > 0 && self.since(step) < POP_STEPS
    }

    /// The size of an item that appeared on this step. It pops up with a bounce.
    pub(super) fn item_size(&self, canvas: &Canvas, appeared: u64) -> f32 {
        (LEAST_PIXELS * canvas.pixel).clamp(1.0, 2.5) * self.pop(appeared)
    }

    pub(super) fn pop(&self, appeared: u64) -> f32 {
        let is_settled = appeared == 0 || self.animation.calm || self.game.progress().is_over();
        let age = (self.since(appeared) + 1.0 - BITE) / POP_STEPS;
        if is_settled { 1.0 } else { EaseFunction::BackOut.sample_clamped(age) }
    }

    /// Where the piece on this cell is, part of the way through its last move.
    pub(super) fn place(&self, cell: Cell, moved: Option<Moved>) -> Vec2 {
        let is_glide = |moved: &Moved| centre(moved.from).distance(centre(cell)) < 1.5;
        moved.filter(is_glide).map_or(centre(cell), |Moved { from, step }| {
            centre(from).lerp(centre(cell), (self.since(step) + 1.0).clamp(0.0, 1.0))
        })
    }
}
