//! What a player can ask for in a puzzle, and carrying it out.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Puzzle, PuzzleMotion};
use crate::{
    input::InputSet,
    play::{Turned, restart::time_hold},
    puzzles::Entry,
    rules::{Cell, Direction, NextHeading, Seat, take_step},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (super::pace::advance, carry_out, super::pace::set_clock).chain();
    app.add_systems(PreUpdate, systems.after(time_hold).in_set(InputSet::Game));
    app.add_observer(|command: On<PuzzleCommand>, mut queue: Single<&mut PuzzleQueue>| {
        queue.push(*command)
    });
}

/// Triggering one puts it in the queue.
#[derive(Event, Debug, Clone, Copy, PartialEq)]
pub(crate) enum PuzzleCommand {
    Step(Direction),
    /// A step as the snake sees it, with up for straight on.
    Turn(Direction),
    /// A step toward this cell, and more for as long as it lies straight ahead.
    GoToward(Cell),
    Undo,
    Redo,
    Restart,
    Hint,
}

/// What has come of a command.
#[derive(Event, Debug, Clone, Copy, PartialEq)]
pub(crate) enum PuzzleEvent {
    Stepped,
    Refused(Direction),
    Undone,
    Restarted,
    HintWanted,
}

impl PuzzleEvent {
    /// Whether the position is another.
    pub fn is_change(self) -> bool {
        matches!(self, Self::Stepped | Self::Undone | Self::Restarted)
    }
}

#[derive(Component, Default)]
pub(super) struct PuzzleQueue {
    waiting: VecDeque<PuzzleCommand>,
    /// What a held key asks for. It comes last, and it does not hurry the step that is under way.
    repeated: Option<PuzzleCommand>,
}

impl PuzzleQueue {
    pub(super) fn push(&mut self, command: PuzzleCommand) {
        self.waiting.push_back(command);
        self.repeated = None;
    }

    pub(super) fn repeat(&mut self, command: PuzzleCommand) {
        self.repeated = Some(command).filter(|_| self.waiting.is_empty());
    }

    pub(super) fn len(&self) -> usize {
        self.waiting.len()
    }
}

fn carry_out(
    mut commands: Commands,
    game: Single<(&mut Puzzle, &mut PuzzleQueue, &mut PuzzleMotion)>,
    mut snakes: Query<(&Seat, &mut NextHeading)>,
    mut turns: MessageWriter<Turned>,
) {
    let (mut puzzle, mut queue, mut motion) = game.into_inner();
    if puzzle.is_solved() || !motion.is_at_rest() {
        return;
    }
    let is_repeated = queue.waiting.is_empty();
    let Some(command) = queue.waiting.pop_front().or_else(|| queue.repeated.take()) else {
        return;
    };
    let (head, heading) = (puzzle.view().snake().head(), puzzle.view().snake().heading());
    let entry = match command {
        PuzzleCommand::Step(way) => Some(Entry::Step(way)),
        PuzzleCommand::Turn(side) => {
            // Directions are numbered by right turns from up.
            Some(Entry::Step((0..side as usize).fold(heading, |way, _| way.clockwise())))
        }
        PuzzleCommand::GoToward(cell) => way_toward(&puzzle, head, cell).map(Entry::Step),
        PuzzleCommand::Redo => puzzle.history().last_undone(),
        PuzzleCommand::Restart => Some(Entry::Restart),
        PuzzleCommand::Undo => {
            if let Some(last) = puzzle.history().last_done() {
                motion.rewind(last);
            }
            return;
        }
        PuzzleCommand::Hint => return commands.trigger(PuzzleEvent::HintWanted),
    };

    match entry {
        Some(Entry::Step(way)) if puzzle.step(way) => {
            for (_, mut next) in snakes.iter_mut().filter(|(seat, _)| seat.0 == 0) {
                next.0 = way;
            }
            commands.queue(take_step);
            commands.trigger(PuzzleEvent::Stepped);
            turns.write(Turned);
            motion.glide_on();
            if let PuzzleCommand::GoToward(cell) = command
                && puzzle.view().snake().head() == head.toward(way)
                && lies_ahead(cell, head.toward(way), way)
            {
                queue.waiting.push_front(command);
            }
        }
        // A key that is held against a wall has made its point.
        Some(Entry::Step(way)) if !is_repeated => {
            motion.bump(way);
            commands.trigger(PuzzleEvent::Refused(way));
        }
        Some(Entry::Restart) if puzzle.restart() => {
            commands.queue(puzzle.show_on_board());
            commands.trigger(PuzzleEvent::Restarted);
        }
        _ => {}
    }
}

/// How many rows or columns the cell is beyond `from`, going this way.
fn distance_along(cell: Cell, from: Cell, way: Direction) -> i32 {
    let unit = Cell::new(0, 0).toward(way);
    (cell.row - from.row) * unit.row + (cell.column - from.column) * unit.column
}

fn lies_ahead(cell: Cell, from: Cell, way: Direction) -> bool {
    distance_along(cell, from, way) > 0 && distance_along(cell, from, way.clockwise()) == 0
}

/// Of two that lead nearer, one that is open, and then the one with further to go.
fn way_toward(puzzle: &Puzzle, head: Cell, cell: Cell) -> Option<Direction> {
    let nearer = Direction::ALL.into_iter().filter(|&way| distance_along(cell, head, way) > 0);
    nearer.max_by_key(|way| (puzzle.open_ways().contains(*way), distance_along(cell, head, *way)))
}
