//! The board as a computer player sees it: where each move leads, and how soon each cell is free.
//! It comes from the rules' previews, so it names no twist.

mod update;

use super::appetite::Appetite;
use crate::rules::{BoardSize, Cell, Direction, GameView, SnakeView, Timed};

/// A cell by its number.
pub(super) type Node = usize;

pub(super) const FOR_EVER: u32 = u32::MAX;

/// What makes a cell worth going to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Meal { growth: u32 },
    Push,
}

/// Whether a way may lead over what the snake should not eat.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Harm {
    Avoided,
    Accepted,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub way: Direction,
    pub to: Node,
}

#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub to: u32,
    /// Where it pushes something to, or else its own end.
    pub also_needs: u32,
}

/// The steps on which a head cannot enter a cell, counting the next as 1.
#[derive(Clone, Copy)]
struct Closure {
    from: u32,
    until: u32,
}

pub(super) struct Map {
    pub size: BoardSize,
    /// What the exits and the goals were worked out for.
    key: Option<(u64, Harm, Appetite)>,
    /// The moves from each cell that are worth making, with the snakes out of the way.
    pub exits: Vec<[Option<Exit>; 4]>,
    goals: Vec<Option<Goal>>,
    /// Cells to keep off if there is another way: switches, and where the pushes that are goals
    /// would put their pieces.
    pub shunned: Vec<Node>,
    pub marks: Vec<Node>,
    /// The first step on which a head can enter each cell.
    pub opens: Vec<u32>,
    /// The step on which the last body leaves each cell, even one that can be crossed.
    pub leaves: Vec<u32>,
    /// For each cell, or empty if no piece is timed.
    closures: Vec<Option<Closure>>,
    /// For each cell, a bit for each coming step on which an enemy is there. Empty if there is none.
    enemies: Vec<u32>,
    /// For each cell, for how many more steps a head can enter it. Empty if no walls close in.
    lifetimes: Vec<u32>,
    /// For how many more steps the snake passes through bodies.
    ghost_steps: u32,
    neck: Option<Node>,
}

impl Default for Map {
    fn default() -> Self {
        Self {
            size: BoardSize::new(0, 0),
            key: None,
            exits: Vec::new(),
            goals: Vec::new(),
            shunned: Vec::new(),
            marks: Vec::new(),
            opens: Vec::new(),
            leaves: Vec::new(),
            closures: Vec::new(),
            enemies: Vec::new(),
            lifetimes: Vec::new(),
            ghost_steps: 0,
            neck: None,
        }
    }
}

impl Map {
    /// Whether what was safe a step ago may not be now, though no piece has changed.
    pub fn has_timed_pieces(game: GameView) -> bool {
        !game.cells_with::<Timed>().is_empty()
    }

    /// Whether some cell that is open now is about to close for good.
    pub fn is_closing_in(&self) -> bool {
        self.closures.iter().flatten().any(|it| it.from > 1 && it.until == FOR_EVER)
    }

    /// Whether it closes for a while, after this step.
    pub fn is_yet_to_close(&self, node: Node, step: u32) -> bool {
        let closure = self.closures.get(node).copied().flatten();
        closure.is_some_and(|it| step < it.from && it.until < FOR_EVER)
    }

    /// For how many more steps a head can enter it, before the walls close in.
    #[inline]
    pub fn steps_open(&self, node: Node) -> u32 {
        self.lifetimes.get(node).copied().unwrap_or(FOR_EVER)
    }

    /// Whether one of these snakes could go there on the next step.
    pub fn is_beside_head<'w>(
        &self,
        node: Node,
        mut snakes: impl Iterator<Item = SnakeView<'w>>,
    ) -> bool {
        snakes.any(|it| {
            self.exits[self.node(it.head())].iter().flatten().any(|it| it.to as Node == node)
        })
    }

    #[inline]
    pub fn is_closed(&self, node: Node, step: u32) -> bool {
        let closure = self.closures.get(node).copied().flatten();
        let enemies = self.enemies.get(node).and_then(|bits| bits.checked_shr(step - 1));
        step > self.steps_open(node)
            || closure.is_some_and(|it| (it.from..=it.until).contains(&step))
            || enemies.is_some_and(|bits| bits & 1 == 1)
    }

    pub fn node(&self, cell: Cell) -> Node {
        self.size.number(cell)
    }

    pub fn cell(&self, node: Node) -> Cell {
        self.size.cell(node as u32)
    }

    pub fn goals(&self) -> impl Iterator<Item = Node> {
        (0..self.goals.len()).filter(|&node| self.goals[node].is_some())
    }

    pub fn goal(&self, node: Node) -> Option<Goal> {
        self.goals[node]
    }

    /// The moves from a cell that are safe on the next step.
    pub fn moves(&self, from: Node) -> impl Iterator<Item = Move> {
        self.moves_at(from, &self.opens, 1)
    }

    pub fn moves_at(&self, from: Node, opens: &[u32], step: u32) -> impl Iterator<Item = Move> {
        Direction::ALL.into_iter().zip(self.exits[from]).filter_map(move |(way, exit)| {
            let Exit { to, also_needs } = exit?;
            let opens = opens[to as usize].max(opens[also_needs as usize]);
            let is_closed = [to, also_needs].iter().any(|&it| self.is_closed(it as Node, step));
            let passes =
                step < self.ghost_steps && also_needs == to && self.neck != Some(to as Node);
            ((opens <= step || passes) && !is_closed).then_some(Move { way, to: to as Node })
        })
    }
}

/// With no good move left, any that is not fatal: poison, a bad push, or a portal left to chance.
pub(super) fn last_resort(snake: SnakeView) -> Direction {
    Direction::ALL.into_iter().find(|&way| goes_ahead(snake, way)).unwrap_or(snake.heading())
}

pub(super) fn goes_ahead(snake: SnakeView, way: Direction) -> bool {
    snake.preview(way).is_none_or(|stride| stride.is_moving())
}
