//! Where a head can get to, given time for the living snakes to move out of the way.

use std::{cmp::Reverse, collections::BinaryHeap};

use bevy::platform::collections::{HashMap, HashSet};

use super::{
    Cell, Direction, Directions, GameView, Moved, Pushable, Removable, Segment, SnakeView, Start,
    Stride, Timed,
};

/// Poses that one [`Paths`] looks at, after which it finds no more ways. That takes some 40 ms, and
/// the largest board that the window shows has a third as many.
const MOST_POSES: u32 = 200_000;

/// A head on a cell, and the way that it came. It cannot turn back.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Pose {
    pub(super) cell: Cell,
    /// A [`Direction`], which has no order of its own.
    heading: u8,
}

impl Pose {
    pub(super) fn new(cell: Cell, heading: Direction) -> Self {
        Self { cell, heading: heading as u8 }
    }

    pub(super) fn heading(self) -> Direction {
        Direction::ALL[usize::from(self.heading)]
    }

    fn ways(self) -> [Direction; 3] {
        [self.heading().anticlockwise(), self.heading(), self.heading().clockwise()]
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

/// Searches that share one budget. Walls and dead snakes are in their way. Crates and guards are
/// not, unless they are [avoided](Self::avoid) or [heeded](Self::heed_guards).
pub(crate) struct Paths<'w> {
    pub(super) game: GameView<'w>,
    heads: Vec<Pose>,
    avoided: Vec<Cell>,
    heeds_guards: bool,
    poses_left: u32,
}

impl<'w> Paths<'w> {
    /// For all the living snakes.
    pub fn of(game: GameView<'w>) -> Self {
        Self::from_heads(game, game.living().map(Pose::from))
    }

    pub fn from_heads(game: GameView<'w>, heads: impl IntoIterator<Item = Pose>) -> Self {
        let heads = Vec::from_iter(heads);
        Self { game, heads, avoided: Vec::new(), heeds_guards: false, poses_left: MOST_POSES }
    }

    /// From now on these cells, and no others, are in the way too.
    pub fn avoid(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.avoided = Vec::from_iter(cells);
    }

    /// From now on a head passes over guarded food only by an open side.
    pub fn heed_guards(&mut self) {
        self.heeds_guards = true;
    }

    /// Whether a way that was not found may be there all the same.
    pub(super) fn is_spent(&self) -> bool {
        self.poses_left == 0
    }

    /// The headings with which a head can enter a cell, without passing over it first.
    pub(super) fn approaches(&mut self, target: Cell, wanted: Directions) -> Directions {
        self.search(self.heads.clone(), target, wanted, Direction::ALL.len())
    }

    pub(super) fn approaches_after(
        &mut self,
        head: Pose,
        target: Cell,
        wanted: Directions,
    ) -> Directions {
        self.search(vec![head], target, wanted, Direction::ALL.len())
    }

    /// Whether a head can enter a cell by a side that is not guarded.
    pub(super) fn can_enter(&mut self, target: Cell) -> bool {
        let open = Directions::such_that(|way| !self.game.is_guarded(target, way));
        !self.search(self.heads.clone(), target, open, 1).is_empty()
    }

    /// Every cell that a head can enter, as each food that it eats loses its guards.
    pub fn enterable(&self) -> HashSet<Cell> {
        let (mut entered, mut seen, mut waiting) =
            (HashSet::new(), HashSet::new(), self.heads.clone());
        let mut turned_away: HashMap<Cell, Vec<Pose>> = HashMap::new();
        while let Some(pose) = waiting.pop() {
            let onward = |way| Some(Pose::new(self.move_from(pose.cell, way)?, way));
            for next in pose.ways().into_iter().filter_map(onward).filter(|&it| seen.insert(it)) {
                if self.game.is_guarded(next.cell, next.heading()) && !entered.contains(&next.cell)
                {
                    turned_away.entry(next.cell).or_default().push(next);
                } else {
                    entered.insert(next.cell);
                    waiting
                        .extend(turned_away.remove(&next.cell).into_iter().flatten().chain([next]));
                }
            }
        }
        entered
    }

    /// Nearest first, so that it ends soon if the wanted headings are there to be found.
    fn search(
        &mut self,
        heads: Vec<Pose>,
        target: Cell,
        wanted: Directions,
        enough: usize,
    ) -> Directions {
        let has_floor_behind = |way: Direction| self.onward(target, way.opposite()).is_some();
        let enough = wanted.iter().filter(|&way| has_floor_behind(way)).count().min(enough);
        let (mut found, mut seen) = (Directions::default(), HashSet::new());
        let mut waiting: BinaryHeap<_> = heads.into_iter().map(|head| Reverse((0, head))).collect();
        while found.iter().count() < enough
            && !self.is_spent()
            && let Some(Reverse((_, pose))) = waiting.pop()
        {
            self.poses_left -= 1;
            for way in pose.ways() {
                match self.move_from(pose.cell, way) {
                    Some(to) if to == target && wanted.contains(way) => found.insert(way),
                    Some(to) if to != target && self.can_pass(to, way) => {
                        let next = Pose::new(to, way);
                        let distance = self.game.distance(to, target);
                        waiting.extend(seen.insert(next).then_some(Reverse((distance, next))));
                    }
                    _ => {}
                }
            }
        }
        found
    }

    fn can_pass(&self, cell: Cell, heading: Direction) -> bool {
        let is_turned_away = self.heeds_guards && self.game.is_guarded(cell, heading);
        !is_turned_away && !self.avoided.contains(&cell)
    }

    /// Where a head can move to.
    fn move_from(&self, from: Cell, way: Direction) -> Option<Cell> {
        let (moves, size) = (self.game.move_rules(), self.game.rules().size);
        let to = self.game.destination(from, way)?;
        (self.is_floor(to) && !moves.bars(size, from, to)).then_some(to)
    }

    /// Where a piece can be pushed to.
    pub fn onward(&self, from: Cell, way: Direction) -> Option<Cell> {
        let to = self.game.destination(from, way)?;
        (self.is_floor(to) && !self.avoided.contains(&to)).then_some(to)
    }

    pub(super) fn is_floor(&self, cell: Cell) -> bool {
        let Some(solid) = self.game.solid(cell) else {
            return true;
        };
        let owner = solid.get::<Segment>().and_then(|it| self.game.snakes().nth(it.seat.into()));
        let will_go = solid.get::<Timed>().is_some_and(|timed| timed.will_end())
            || solid.contains::<Removable>();
        owner.map_or(will_go || solid.contains::<Pushable>(), |snake| snake.crash().is_none())
    }
}

impl GameView<'_> {
    /// Whether the last step may have closed a way. It spares most steps a search.
    pub(super) fn has_changed_paths(self) -> bool {
        let (progress, rules, paths) = (self.progress(), self.rules(), Paths::from_heads(self, []));
        let is_junction =
            |cell| Direction::ALL.iter().filter_map(|&it| paths.move_from(cell, it)).count() > 2;
        let has_acted = |snake: SnakeView| {
            let &Stride { from, to, heading, bite, push, halts, .. } = snake.part();
            let has_jumped = to != rules.size.neighbour(from, heading, rules.edges);
            let has_entered_corridor = is_junction(from) && !is_junction(to);
            !halts && (bite.is_some() || push.is_some() || has_jumped || has_entered_corridor)
        };
        progress.last_death == progress.steps
            || self.living().any(has_acted)
            || self.pieces::<Moved>().iter().any(|(_, moved)| moved.step == progress.steps)
    }
}
