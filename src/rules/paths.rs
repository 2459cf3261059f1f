//! Where a head can get to, and where it can push things, given time for the living snakes to
//! move out of the way.

use std::{cmp::Reverse, collections::BinaryHeap};

use bevy::platform::collections::HashSet;

use super::{
    Cell, Direction, Directions, GameView, Mark, Moved, Pushable, Segment, SnakeView, Start,
    Stride, move_rules::MoveRules,
};

/// Poses that one [`Paths`] looks at, after which it finds no more ways. The largest board that
/// the window shows has a third as many.
const MOST_POSES: u32 = 200_000;
/// To push another way, a head must go round by about this many moves.
const TURN_COST: u32 = 4;

/// A head on a cell, and the way that it came. It cannot turn back.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Pose {
    cell: Cell,
    /// A [`Direction`], which has no order of its own.
    heading: u8,
}

impl Pose {
    fn new(cell: Cell, heading: Direction) -> Self {
        Self { cell, heading: heading as u8 }
    }

    fn heading(self) -> Direction {
        Direction::ALL[usize::from(self.heading)]
    }
}

impl From<SnakeView<'_>> for Pose {
    fn from(snake: SnakeView) -> Self {
        Self::new(snake.head(), snake.heading())
    }
}

impl From<Start> for Pose {
    fn from(start: Start) -> Self {
        Self::new(start.cell, start.heading)
    }
}

/// Walls and dead snakes are in the way. What can be pushed is not, unless it is `avoided`.
pub(crate) struct Paths<'w> {
    game: GameView<'w>,
    pub avoided: Vec<Cell>,
    pub marks: Vec<Cell>,
    poses_left: u32,
}

impl GameView<'_> {
    /// Whether the last step may have closed a way. It spares most steps a search.
    pub(super) fn has_changed_paths(self) -> bool {
        let steps = self.progress().steps;
        let has_acted = |snake: SnakeView| {
            let stride = snake.part::<Stride>();
            let has_jumped = stride.to
                != self.rules().size.neighbour(stride.from, stride.heading, self.rules().edges);
            stride.bite.is_some() || stride.push.is_some() || (has_jumped && !stride.halts)
        };
        steps == 0
            || self.snakes().any(|snake| snake.crash().is_some() || has_acted(snake))
            || self.pieces::<Moved>().iter().any(|(_, moved)| moved.step == steps)
    }
}

impl<'w> Paths<'w> {
    pub fn new(game: GameView<'w>) -> Self {
        let marks = game.cells_with::<Mark>();
        Self { game, avoided: Vec::new(), marks, poses_left: MOST_POSES }
    }

    /// The headings with which one of these heads can enter a cell, without passing over it first.
    pub fn approaches(&mut self, heads: &[Pose], target: Cell) -> Directions {
        self.find_approaches(heads, target, Directions::such_that(|_| true), 4)
    }

    /// Whether one of these heads can enter a cell by a side that is not guarded.
    pub fn can_enter(&mut self, heads: &[Pose], target: Cell, guarded: Directions) -> bool {
        let open = Directions::such_that(|way| !guarded.contains(way.opposite()));
        !self.find_approaches(heads, target, open, 1).is_empty()
    }

    /// Whether one of these heads can push the piece on this cell to a mark.
    pub fn can_deliver(&mut self, heads: &[Pose], piece: Cell) -> bool {
        let pushes = self.pushes(heads, piece);
        self.delivery_cost(piece, pushes).is_some()
    }

    /// The headings with which to push the piece on this cell, to bring it to a mark soonest.
    pub fn best_pushes(&mut self, head: Pose, piece: Cell) -> Directions {
        let pushes = self.pushes(&[head], piece);
        let costs = Direction::ALL.map(|way| {
            pushes.contains(way).then(|| self.delivery_cost(piece, Directions::from_iter([way])))?
        });
        let least = costs.into_iter().flatten().min();
        Directions::such_that(|way| least.is_some() && costs[way as usize] == least)
    }

    /// An A* search. Each pose is the piece's cell, and the way that it is about to be pushed.
    fn delivery_cost(&mut self, piece: Cell, first_pushes: Directions) -> Option<u32> {
        let entry = |paths: &Self, cost: u32, push: Pose| {
            let left = paths.marks.iter().map(|&mark| paths.distance(push.cell, mark)).min();
            Reverse((cost + left.unwrap_or(0), Reverse(cost), push))
        };
        let mut seen = HashSet::new();
        let mut waiting: BinaryHeap<_> =
            first_pushes.iter().map(|way| entry(self, 0, Pose::new(piece, way))).collect();
        while let Some(Reverse((_, Reverse(cost), push))) = waiting.pop() {
            let Some(to) = self.onward(push.cell, push.heading()).filter(|_| seen.insert(push))
            else {
                continue;
            };
            if self.marks.contains(&to) {
                return Some(cost + 1);
            }
            for way in self.pushes(&[push], to).iter() {
                let turn = if way == push.heading() { 0 } else { TURN_COST };
                waiting.push(entry(self, cost + 1 + turn, Pose::new(to, way)));
            }
        }
        None
    }

    fn pushes(&mut self, heads: &[Pose], piece: Cell) -> Directions {
        let has_room = |way| self.onward(piece, way).is_some_and(|to| to != piece);
        self.find_approaches(heads, piece, Directions::such_that(has_room), 4)
    }

    /// Nearest first, so that it ends soon if all the wanted ones are there to be found.
    fn find_approaches(
        &mut self,
        heads: &[Pose],
        target: Cell,
        wanted: Directions,
        enough: usize,
    ) -> Directions {
        let has_floor_behind = |way: Direction| self.onward(target, way.opposite()).is_some();
        let wanted = Directions::such_that(|way| wanted.contains(way) && has_floor_behind(way));
        let (mut found, mut seen) = (Directions::default(), HashSet::new());
        let mut waiting: BinaryHeap<_> = heads.iter().map(|&head| Reverse((0, head))).collect();
        while found != wanted
            && found.iter().count() < enough
            && self.poses_left > 0
            && let Some(Reverse((_, pose))) = waiting.pop()
        {
            self.poses_left -= 1;
            for way in Direction::ALL.into_iter().filter(|&way| way != pose.heading().opposite()) {
                match self.move_from(pose.cell, way) {
                    Some(to) if to == target && wanted.contains(way) => found.insert(way),
                    Some(to) if to != target && !self.avoided.contains(&to) => {
                        let next = Pose::new(to, way);
                        let distance = self.distance(to, target);
                        waiting.extend(seen.insert(next).then_some(Reverse((distance, next))));
                    }
                    _ => {}
                }
            }
        }
        found
    }

    /// Where a head can move to.
    fn move_from(&self, from: Cell, way: Direction) -> Option<Cell> {
        let (moves, size) = (self.game.world().resource::<MoveRules>(), self.game.rules().size);
        let to = self.game.destination(from, way)?;
        (self.is_floor(to) && !moves.bars(size, from, to)).then_some(to)
    }

    /// Where a piece can be pushed to.
    fn onward(&self, from: Cell, way: Direction) -> Option<Cell> {
        self.game
            .destination(from, way)
            .filter(|&to| self.is_floor(to) && !self.avoided.contains(&to))
    }

    fn is_floor(&self, cell: Cell) -> bool {
        let is_alive =
            |seat: u8| self.game.snakes().nth(seat.into()).is_some_and(|it| it.crash().is_none());
        self.game.index().solid(cell).map(|solid| self.game.world().entity(solid)).is_none_or(
            |it| {
                it.get::<Segment>()
                    .map_or(it.contains::<Pushable>(), |segment| is_alive(segment.seat))
            },
        )
    }

    fn distance(&self, one: Cell, other: Cell) -> u32 {
        let rules = self.game.rules();
        rules.size.distance(one, other, rules.edges)
    }
}
