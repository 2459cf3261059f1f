//! Which of the pieces that can be taken away stand between a head and a cell.

use std::{cmp::Reverse, collections::BinaryHeap};

use bevy::platform::collections::{HashMap, HashSet};

use crate::rules::{Cell, Direction, GameView, Paths, SnakeView};

/// A way goes this many moves further to spare one piece.
const PIECE_COST: u32 = 200;
/// Cells that one search looks at. The largest board that the window shows has a third as many.
const MOST_CELLS: usize = 50_000;

/// Two ways to the goal that share no cell, one to get there and one to get away again, over as
/// few of the removable pieces as can be. It has only the first, or neither, if walls leave no more.
pub(super) fn way_there_and_back(
    snake: SnakeView,
    goal: Cell,
    is_removable: impl Fn(Cell) -> bool,
) -> Vec<Cell> {
    let back = snake.heading().opposite();
    let mut cells =
        cheapest_way(snake.game(), snake.head(), goal, &is_removable, |from, way, _| {
            from != snake.head() || way != back
        });
    let used = HashSet::<_>::from_iter(cells.iter().copied());
    let is_unused = |from, _, to| {
        // A goal that is next to the head is not got away from by the same move.
        if to == goal { from != snake.head() || cells.len() > 1 } else { !used.contains(&to) }
    };
    let way_back = cheapest_way(snake.game(), snake.head(), goal, &is_removable, is_unused);
    cells.extend(way_back);
    cells
}

/// An A* search. The cells run from the goal back to the first move.
fn cheapest_way(
    game: GameView,
    start: Cell,
    goal: Cell,
    is_removable: impl Fn(Cell) -> bool,
    is_allowed: impl Fn(Cell, Direction, Cell) -> bool,
) -> Vec<Cell> {
    let (paths, size) = (Paths::from_heads(game, []), game.rules().size);
    let mut came_from = HashMap::<Cell, Cell>::new();
    let mut waiting = BinaryHeap::from([Reverse((0, Reverse(0), start, start))]);
    while let Some(Reverse((_, Reverse(cost), cell, from))) = waiting.pop()
        && came_from.len() < MOST_CELLS
    {
        if came_from.try_insert(cell, from).is_err() {
            continue;
        }
        if cell == goal {
            let trail = std::iter::successors(Some(goal), |cell| came_from.get(cell).copied());
            return trail.take_while(|&cell| cell != start).collect();
        }
        for way in Direction::ALL {
            let Some(to) = game.destination(cell, way) else { continue };
            let is_floor = is_removable(to) || paths.is_floor(to);
            if is_floor && is_allowed(cell, way, to) && !game.move_rules().bars(size, cell, to) {
                let cost = cost + if is_removable(to) { PIECE_COST } else { 1 };
                waiting.push(Reverse((cost + game.distance(to, goal), Reverse(cost), to, cell)));
            }
        }
    }
    Vec::new()
}
