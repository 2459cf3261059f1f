//! Where a rival or a boss can go, and its way to a cell.

use std::collections::VecDeque;

use bevy::platform::collections::HashSet;

use super::body::Link;
use crate::rules::{Cell, Direction, GameView, Portal};

/// Cells that one search looks at, so that a step has a limit on any board.
const MOST_CELLS: usize = 1_500;

/// Where a move leads, if nothing solid is there. Arrows and spikes bind it as they do a player.
fn onward(game: GameView, from: Cell, way: Direction) -> Option<Link> {
    let cell = game.destination(from, way).filter(|_| game.heading_from(from, way) == way)?;
    let is_open = !game.index().is_covered(cell) && !game.is_guarded(cell, way);
    is_open.then_some(Link { cell, entered: way })
}

/// The moves from a link, straight on first.
fn exits(game: GameView, from: Link) -> impl Iterator<Item = Link> {
    let ahead = from.entered;
    let ways = [ahead, ahead.clockwise(), ahead.anticlockwise(), ahead.opposite()];
    ways.into_iter().filter_map(move |way| onward(game, from.cell, way))
}

/// The first move of a shortest way to a cell that is `0` away, or else to the nearest that can be
/// reached. `None` only if there is no move at all.
pub(super) fn first_move(
    game: GameView,
    from: Link,
    distance: impl Fn(Cell) -> u32,
    is_allowed: impl Fn(Cell, Link) -> bool,
) -> Option<Link> {
    let mut seen = HashSet::from([from.cell]);
    let mut waiting = VecDeque::from([(from, None)]);
    let mut best: Option<(u32, Link)> = None;
    while let Some((link, first)) = waiting.pop_front().filter(|_| seen.len() < MOST_CELLS) {
        let moves = exits(game, link).filter(|&next| is_allowed(link.cell, next));
        for next in moves.filter(|next| seen.insert(next.cell)) {
            let (first, left) = (first.unwrap_or(next), distance(next.cell));
            if left == 0 {
                return Some(first);
            }
            if best.is_none_or(|(least, _)| left < least) {
                best = Some((left, first));
            }
            waiting.push_back((next, Some(first)));
        }
    }
    best.map(|(_, first)| first)
}

/// The links straight on from a cell, up to an edge, a portal or whatever `is_end`.
pub(super) fn lane(
    game: GameView,
    from: Cell,
    entered: Direction,
    is_end: impl Fn(Cell) -> bool,
) -> Vec<Link> {
    const LONGEST: usize = 40;
    let cells = std::iter::successors(Some(from), |cell| Some(cell.toward(entered))).skip(1);
    let is_floor = |&cell: &Cell| {
        game.rules().size.contains(cell) && game.item::<Portal>(cell).is_none() && !is_end(cell)
    };
    cells.take_while(is_floor).take(LONGEST).map(|cell| Link { cell, entered }).collect()
}
