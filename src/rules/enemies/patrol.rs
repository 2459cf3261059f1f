//! Beetles that walk to and fro at a snake's pace. They turn back at anything solid, which takes a
//! step, and they follow arrows.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::PASSING;
use crate::rules::{
    Cell, Direction, GameView, Moved, Obstacle, Position, Removable, RestockSet, RuleSet, Segment,
    Solid, Steers, Timed,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.save::<Patrol>();
    rules.add_to(RestockSet::Motion, walk);
}

/// A track is followed this far, which is more than there and back on any board that is shown.
const LONGEST_TRACK: usize = 400;

/// A beetle, and the way that it goes next. If it [`Moved`] from its own cell, it turned round.
#[derive(Component, Clone, Copy, PartialEq, Hash)]
#[require(Solid, Removable, Obstacle::Patrol, Timed = PASSING)]
pub(crate) struct Patrol(pub Direction);

#[derive(Clone, Copy, PartialEq)]
struct Beetle {
    cell: Cell,
    heading: Direction,
}

impl Beetle {
    fn after_step(self, game: GameView, is_taken: impl Fn(Cell) -> bool) -> Self {
        let Self { cell, heading } = self;
        let is_open = |&to: &Cell| !is_taken(to) && !game.is_guarded(to, heading);
        let (cell, heading) = match game.destination(cell, heading).filter(is_open) {
            Some(to) => (to, heading),
            None => (cell, heading.opposite()),
        };
        Self { cell, heading: game.item::<Steers>(cell).map_or(heading, |arrow| arrow.0) }
    }
}

/// They move in reading order, so two never take one cell. Each minds where the others were too,
/// so two that meet both turn back.
fn step_all(game: GameView, beetles: &mut [Beetle], is_solid: impl Fn(Cell) -> bool) {
    beetles.sort_by_key(|beetle| beetle.cell);
    let mut taken = HashSet::<_>::from_iter(beetles.iter().map(|beetle| beetle.cell));
    for beetle in beetles {
        *beetle = beetle.after_step(game, |cell| taken.contains(&cell) || is_solid(cell));
        taken.insert(beetle.cell);
    }
}

fn beetles(game: GameView) -> Vec<Beetle> {
    let patrols = game.pieces::<Patrol>().into_iter();
    patrols.map(|(cell, Patrol(heading))| Beetle { cell, heading }).collect()
}

fn walk(mut commands: Commands, game: GameView) {
    if game.progress().is_over() {
        return;
    }
    let (before, step) = (beetles(game), game.progress().steps);
    let mut after = before.clone();
    step_all(game, &mut after, |cell| game.index().is_covered(cell));
    for (old, new) in before.into_iter().zip(after).filter(|(old, new)| old != new) {
        if let Some(entity) = game.index().solid(old.cell) {
            let moved = Moved { from: old.cell, step };
            commands.entity(entity).insert((Position(new.cell), Patrol(new.heading), moved));
        }
    }
}

/// Whether something solid is here that is neither a beetle nor a snake.
fn is_fixed(game: GameView, cell: Cell) -> bool {
    game.solid(cell)
        .is_some_and(|solid| !solid.contains::<Patrol>() && !solid.contains::<Segment>())
}

/// Adds where the beetles will stand as each coming step begins, if each snake's body is drawn in
/// along the way that it lies.
pub(super) fn forecast(game: GameView, unseen: &[Cell], steps: &mut [Vec<Cell>]) {
    let mut beetles = beetles(game);
    beetles.retain(|beetle| !unseen.contains(&beetle.cell));
    if beetles.is_empty() {
        return;
    }
    let bodies = game.snakes().flat_map(|snake| {
        let wait = if snake.crash().is_some() { steps.len() } else { snake.coiled() as usize };
        snake.cells().rev().zip(wait..)
    });
    let last_covered = HashMap::<_, _>::from_iter(bodies);
    for (step, cells) in steps.iter_mut().enumerate() {
        cells.extend(beetles.iter().map(|beetle| beetle.cell));
        let has_body = |cell| last_covered.get(&cell).is_some_and(|&last| step < last);
        step_all(game, &mut beetles, |cell| has_body(cell) || is_fixed(game, cell));
    }
}

/// One move of a beetle's round.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct TrackPiece {
    pub from: Cell,
    pub heading: Direction,
    pub to: Cell,
}

impl GameView<'_> {
    /// Every move that the beetles would make with no snake on the board, once each.
    pub(crate) fn patrol_tracks(self) -> Vec<TrackPiece> {
        let mut pieces = Vec::new();
        for mut beetle in beetles(self) {
            let mut seen = Vec::new();
            while seen.len() < LONGEST_TRACK && !seen.contains(&beetle) {
                seen.push(beetle);
                let next = beetle.after_step(self, |cell| is_fixed(self, cell));
                pieces.push(TrackPiece {
                    from: beetle.cell,
                    heading: beetle.heading,
                    to: next.cell,
                });
                beetle = next;
            }
        }
        let ends = |piece: &TrackPiece| (piece.from.min(piece.to), piece.from.max(piece.to));
        pieces.retain(|piece| piece.from != piece.to);
        pieces.sort_by_key(ends);
        pieces.dedup_by_key(|piece| ends(piece));
        pieces
    }
}
