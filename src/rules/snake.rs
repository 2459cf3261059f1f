//! What a snake is made of.

use std::collections::VecDeque;

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::*,
};

use super::{Cell, Direction, Stride, index::Solid};

/// A snake. Its segments are entities of their own, listed in its [`Body`].
#[derive(Component, Debug)]
#[require(Score, Stride)]
#[non_exhaustive]
pub struct Snake;

/// Which of the game's snakes this is, counting from 0.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[component(on_insert = take_seat)]
pub struct Seat(pub usize);

/// Finds the snake in a seat. [`Seat`]'s hook fills it.
#[derive(Resource, Default, Deref)]
pub(super) struct SeatIndex(Vec<Entity>);

fn take_seat(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let seat = world.get::<Seat>(entity).filter(|_| world.entity(entity).contains::<Snake>());
    if seat.is_some_and(|seat| seat.0 == world.resource::<SeatIndex>().len()) {
        world.resource_mut::<SeatIndex>().0.push(entity);
    }
}

/// A snake's points.
#[derive(Component, Debug, Clone, Copy, Default, Hash, Deref)]
pub struct Score(pub(super) u64);

/// The way the snake last moved.
#[derive(Component, Debug, Clone, Copy, Hash, Deref)]
pub struct Heading(pub(crate) Direction);

/// The way the snake goes on the next step. Keys, replays and computer players all end here.
#[derive(Component, Debug, Clone, Copy, Hash)]
pub struct NextHeading(pub Direction);

/// One cell's worth of snake.
#[derive(Component, Debug, Clone, Copy, Hash)]
#[require(Solid)]
#[non_exhaustive]
pub struct Segment {
    /// The way the head was going when it entered this cell.
    pub entered: Direction,
    pub(super) seat: u8,
}

/// The order of a snake's segments. It is empty only in a round of versus, once a dead snake has
/// turned into apples.
///
/// A step turns the tail's entity into the new head, so it costs the same at any length.
#[derive(Component, Debug, Hash)]
pub struct Body {
    pub(super) segments: VecDeque<Entity>,
    pub(super) head_cell: Cell,
    pub(super) vacated: Option<(Cell, Segment)>,
    pub(super) is_halted: bool,
    /// Segments that are still to come. The tail waits a step for each.
    pub(super) coiled: u32,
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
