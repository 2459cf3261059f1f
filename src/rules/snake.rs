//! What a snake is made of.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Cell, Crash, Direction, Meal, Score, eating::Bite, index::Solid};

/// A snake. Its segments are entities of their own, listed in its [`Body`].
#[derive(Component, Debug)]
#[require(Score, Stride)]
#[non_exhaustive]
pub struct Snake;

/// Which of the game's snakes this is, counting from 0.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat(pub usize);

/// The way the snake last moved.
#[derive(Component, Debug, Clone, Copy, Deref)]
pub struct Heading(pub(crate) Direction);

/// The way the snake goes on the next step. Keys, replays and computer players all end here.
#[derive(Component, Debug, Clone, Copy)]
pub struct NextHeading(pub Direction);

/// One cell's worth of snake.
#[derive(Component, Debug, Clone, Copy)]
#[require(Solid)]
#[non_exhaustive]
pub struct Segment {
    /// The way the head was going when it entered this cell.
    pub entered: Direction,
}

#[derive(Component)]
#[relationship(relationship_target = Segments)]
pub(super) struct SegmentOf(pub Entity);

#[derive(Component)]
#[relationship_target(relationship = SegmentOf)]
pub(super) struct Segments(Vec<Entity>);

/// The order of a snake's segments. It is never empty.
///
/// A step turns the tail's entity into the new head, so it costs the same at any length.
#[derive(Component, Debug)]
pub struct Body {
    pub(super) segments: VecDeque<Entity>,
    pub(super) head_cell: Cell,
    pub(super) vacated: Option<(Cell, Segment)>,
    pub(super) is_halted: bool,
}

impl Body {
    /// The segments from head to tail.
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = Entity> + ExactSizeIterator {
        self.segments.iter().copied()
    }

    /// How many cells the snake covers.
    pub fn length(&self) -> usize {
        self.segments.len()
    }

    /// Where the head is.
    pub fn head_cell(&self) -> Cell {
        self.head_cell
    }

    /// The cell that the tail left on the snake's last move, with what lay there.
    pub fn vacated(&self) -> Option<(Cell, Segment)> {
        self.vacated
    }

    /// Whether it stayed where it was on the last step.
    pub fn is_halted(&self) -> bool {
        self.is_halted
    }

    pub(super) fn tail(&self) -> Option<Entity> {
        self.segments.back().copied()
    }
}

/// What a living snake is about to do in this step.
#[derive(Component, Debug, Clone, Copy, Default)]
pub(super) struct Stride {
    pub heading: Direction,
    pub from: Cell,
    pub to: Cell,
    pub bite: Option<Bite>,
    pub grows: bool,
    /// It grows without having eaten.
    pub unrolls: bool,
    /// It stays where it is.
    pub halts: bool,
    pub crash: Option<Crash>,
}

impl Stride {
    pub fn eats_food(&self) -> bool {
        self.bite.is_some_and(|bite| matches!(bite.meal, Meal::Food(_)))
    }
}
