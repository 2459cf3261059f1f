//! The board as a computer player sees it: where each move leads, and how soon each cell is free.
//! It comes from the rules' previews, so it names no twist.

use crate::rules::{BoardSize, Cell, Direction, Mark, Paths, Pushable, SnakeView};

/// A cell by its number.
pub(super) type Node = usize;

pub(super) const FOR_EVER: u32 = u32::MAX;

/// What makes a cell worth going to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Meal { growth: u32 },
    Push,
}

/// Whether a way may lead over what takes length.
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

pub(super) struct Map {
    pub size: BoardSize,
    /// What the exits and the goals were worked out for.
    key: Option<(u64, Harm)>,
    /// The moves from each cell that are worth making, with the snakes out of the way.
    pub exits: Vec<[Option<Exit>; 4]>,
    goals: Vec<Option<Goal>>,
    /// Where the pushes that are goals would put their pieces.
    pub landings: Vec<Node>,
    pub marks: Vec<Node>,
    /// The first step on which a head can enter each cell.
    pub opens: Vec<u32>,
}

impl Default for Map {
    fn default() -> Self {
        let (exits, goals, landings, marks, opens) = Default::default();
        Self { size: BoardSize::new(0, 0), key: None, exits, goals, landings, marks, opens }
    }
}

impl Map {
    /// Takes in the pieces. False if they are as they were.
    pub fn update_pieces(&mut self, snake: SnakeView, harm: Harm) -> bool {
        let game = snake.game();
        let key = game.preview_key().map(|key| (key, harm));
        if key.is_some() && key == self.key {
            return false;
        }
        (self.key, self.size) = (key, game.rules().size);
        self.goals = vec![None; self.size.area() as usize];
        self.landings.clear();
        let (mut pieces, marks) = (game.cells_with::<Pushable>(), game.cells_with::<Mark>());
        // The nearest first, in case the search's budget runs out.
        pieces.sort_by_key(|&piece| self.size.distance(snake.head(), piece, game.rules().edges));
        let mut paths = Paths::from_heads(game, [snake.into()]);
        let good_pushes = Vec::from_iter(pieces.iter().map(|&piece| {
            paths.avoid(pieces.iter().copied().filter(|&other| other != piece));
            paths.best_pushes(piece, &marks)
        }));

        let size = self.size;
        self.marks = marks.iter().map(|&mark| size.number(mark)).collect();
        let mut exit = |from: Cell, way: Direction| {
            let stride = snake.preview_from(from, way).filter(|it| it.crash.is_none())?;
            let goal = match (stride.bite, stride.push) {
                (_, Some(_)) => {
                    let piece = pieces.iter().position(|&piece| piece == stride.to)?;
                    Some(good_pushes[piece].contains(way).then_some(Goal::Push)?)
                }
                (Some(bite), _) if bite.edible.growth < 0 && harm == Harm::Accepted => None,
                (Some(bite), _) => Some(Goal::Meal { growth: bite.edible.growth.try_into().ok()? }),
                _ => None,
            };
            let (to, pushed) = (size.number(stride.to), stride.pushes_to().unwrap_or(stride.to));
            self.goals[to] = self.goals[to].or(goal);
            self.landings.extend(stride.pushes_to().map(|cell| size.number(cell)));
            Some(Exit { to: to as u32, also_needs: size.number(pushed) as u32 })
        };
        self.exits = size.cells().map(|cell| Direction::ALL.map(|way| exit(cell, way))).collect();
        true
    }

    /// Takes in the snakes.
    pub fn update_bodies(&mut self, own: SnakeView) {
        self.opens.clear();
        self.opens.resize(self.exits.len(), 0);
        for snake in own.game().snakes() {
            let wait = if snake.crash().is_some() { FOR_EVER } else { snake.coiled() };
            for (cell, step) in snake.cells().rev().zip(1_u32..) {
                self.opens[self.size.number(cell)] = step.saturating_add(wait);
            }
        }
    }

    pub fn node(&self, cell: Cell) -> Node {
        self.size.number(cell)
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
            (opens <= step).then_some(Move { way, to: to as Node })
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
