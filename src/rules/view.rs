//! Reading a game from outside a system.

use bevy::prelude::*;

use super::{
    Body, Bonus, Cell, CellIndex, Crash, Direction, Food, Heading, Poison, Position, Progress,
    Rules, Score, Segment, Setup, Twist, setup::Seats, twists::reflection, unroll::Coiled,
    warps::Warps,
};

/// What a player can see of the game in a `World`: neither the seed nor food to come.
#[derive(Clone, Copy)]
pub struct GameView<'w> {
    world: &'w World,
}

impl<'w> GameView<'w> {
    /// Looks at a world that has the [`RulesPlugin`](super::RulesPlugin).
    pub fn new(world: &'w World) -> Self {
        Self { world }
    }

    /// How the game is played.
    pub fn rules(self) -> &'w Rules {
        &self.world.resource::<Setup>().rules
    }

    /// The level's walls. [`is_blocked`](Self::is_blocked) knows of bricks too.
    pub fn walls(self) -> &'w [Cell] {
        &self.world.resource::<Setup>().level.walls
    }

    /// How far it has come.
    pub fn progress(self) -> &'w Progress {
        self.world.resource()
    }

    /// Whether this cell is off the board, or holds a wall or a snake.
    pub fn is_blocked(self, cell: Cell) -> bool {
        let index = self.world.resource::<CellIndex>();
        !self.rules().size.contains(cell)
            || index.solid(cell).is_some()
            || self.is_mirror_snake(cell)
    }

    fn is_mirror_snake(self, cell: Cell) -> bool {
        let (rules, image) = (self.rules(), reflection(cell, self.rules().size));
        let is_segment = |solid: Entity| self.world.entity(solid).contains::<Segment>();
        rules.twists.has(Twist::Mirror)
            && (image == cell
                || self.world.resource::<CellIndex>().solid(image).is_some_and(is_segment))
    }

    /// Where a move from this cell leads, unless that is off the board or left to chance.
    pub fn destination(self, from: Cell, heading: Direction) -> Option<Cell> {
        let rules = self.rules();
        self.world
            .resource::<Warps>()
            .lead(rules, from, heading)
            .filter(|&to| rules.size.contains(to))
    }

    /// Whether it is one snake on an open board, with nothing added to the rules.
    pub(crate) fn is_plain(self) -> bool {
        let setup = self.world.resource::<Setup>();
        let is_harmless = |twist| matches!(twist, Twist::Dark | Twist::Zen);
        let is_open = setup.level.walls.is_empty() && setup.level.portals.is_empty();
        is_open
            && setup.snake_count() == 1
            && setup.rules.twists.iter().all(is_harmless)
            && self.snake().coiled() == 0
    }

    /// Where there is poison.
    pub fn poisons(self) -> Vec<Cell> {
        self.pieces::<Poison>().into_iter().map(|(cell, _)| cell).collect()
    }

    /// Where there is food, in reading order.
    pub fn foods(self) -> Vec<Cell> {
        self.pieces::<Food>().into_iter().map(|(cell, _)| cell).collect()
    }

    /// Where the bonus is.
    pub fn bonus(self) -> Option<Cell> {
        self.pieces::<Bonus>().pop().map(|(cell, _)| cell)
    }

    /// The snakes, living or dead, in the order of their seats.
    pub fn snakes(self) -> impl Iterator<Item = SnakeView<'w>> {
        let world = self.world;
        let seats = world.resource::<Seats>().0.iter();
        seats.filter_map(move |&snake| {
            let entity = world.get_entity(snake).ok()?;
            Some(SnakeView { world, entity })
        })
    }

    /// The snake in the first seat.
    ///
    /// # Panics
    ///
    /// If no game has begun in this world. A [`Simulation`](super::Simulation) always has one.
    pub fn snake(self) -> SnakeView<'w> {
        self.snakes().next().expect("a game has begun")
    }

    /// Every entity of one kind with its cell, in reading order.
    pub(crate) fn pieces<C: Component + Copy>(self) -> Vec<(Cell, C)> {
        let Some(mut query) = self.world.try_query::<(&Position, &C)>() else {
            return Vec::new();
        };
        let mut pieces: Vec<_> = query.iter(self.world).map(|(at, &piece)| (at.0, piece)).collect();
        pieces.sort_by_key(|&(cell, _)| cell);
        pieces
    }
}

/// One snake of a [`GameView`].
#[derive(Clone, Copy)]
pub struct SnakeView<'w> {
    world: &'w World,
    entity: EntityRef<'w>,
}

impl<'w> SnakeView<'w> {
    /// Where its head is.
    pub fn head(self) -> Cell {
        self.part::<Body>().head_cell
    }

    /// Its cells from head to tail.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> {
        let segments = self.part::<Body>().segments();
        segments.filter_map(move |segment| Some(self.world.get::<Position>(segment)?.0))
    }

    /// How many cells it covers.
    pub fn length(self) -> usize {
        self.part::<Body>().length()
    }

    /// For how many more steps its tail stays put as it unrolls.
    pub fn coiled(self) -> u32 {
        self.part::<Coiled>().0
    }

    pub(crate) fn is_halted(self) -> bool {
        self.part::<Body>().is_halted
    }

    /// The way it last moved.
    pub fn heading(self) -> Direction {
        self.part::<Heading>().0
    }

    /// Its points.
    pub fn score(self) -> u64 {
        **self.part::<Score>()
    }

    /// How it died, if it has.
    pub fn crash(self) -> Option<Crash> {
        self.entity.get().copied()
    }

    /// Its segments from head to tail, each with its cell.
    pub(crate) fn segments(self) -> impl Iterator<Item = (Cell, Segment)> {
        self.part::<Body>().segments().filter_map(move |segment| {
            let segment = self.world.get_entity(segment).ok()?;
            Some((segment.get::<Position>()?.0, *segment.get()?))
        })
    }

    pub(crate) fn vacated(self) -> Option<(Cell, Segment)> {
        self.part::<Body>().vacated
    }

    pub(crate) fn entity(self) -> Entity {
        self.entity.id()
    }

    fn part<C: Component>(self) -> &'w C {
        self.entity.get().expect("a snake is spawned whole")
    }
}
