//! Reading a game.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Body, Bonus, Cell, CellIndex, Crash, Direction, Food, Heading, Position, Progress, Rules,
    Score, Seat, Segment, Setup, snake::SeatIndex,
};

/// What a player can see of the game in a `World`: neither the seed nor food to come.
///
/// It is a system parameter too, for a system that changes things through `Commands` only.
#[derive(SystemParam, Clone, Copy)]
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
        &self.setup().rules
    }

    /// The level's walls. [`is_blocked`](Self::is_blocked) knows of bricks too.
    pub fn walls(self) -> &'w [Cell] {
        &self.setup().level.walls
    }

    /// How far it has come.
    pub fn progress(self) -> &'w Progress {
        self.world.resource()
    }

    /// Where there is food, in reading order.
    pub fn foods(self) -> Vec<Cell> {
        self.cells_with::<Food>()
    }

    /// Where the bonus is.
    pub fn bonus(self) -> Option<Cell> {
        self.cells_with::<Bonus>().pop()
    }

    /// The snakes, living or dead, in the order of their seats.
    pub fn snakes(self) -> impl Iterator<Item = SnakeView<'w>> {
        let world = self.world;
        let seats = world.resource::<SeatIndex>().iter();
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

    /// The entities themselves.
    pub(crate) fn world(self) -> &'w World {
        self.world
    }

    /// It holds the seed, so it is for the rules and not for players.
    pub(super) fn setup(self) -> &'w Setup {
        self.world.resource()
    }

    pub(crate) fn index(self) -> &'w CellIndex {
        self.world.resource()
    }

    /// The living snakes, in the order of their seats.
    pub(crate) fn living(self) -> impl Iterator<Item = SnakeView<'w>> {
        self.snakes().filter(|snake| snake.crash().is_none())
    }

    /// The snakes that have bodies, each with its seat.
    pub(crate) fn on_board(self) -> impl Iterator<Item = (usize, SnakeView<'w>)> {
        self.snakes().enumerate().filter(|(_, snake)| snake.length() > 0)
    }

    /// The solid thing on this cell, to look at its components.
    pub(crate) fn solid(self, cell: Cell) -> Option<EntityRef<'w>> {
        self.index().solid(cell).map(|solid| self.world.entity(solid))
    }

    /// A component of the item on this cell.
    pub(crate) fn item<C: Component>(self, cell: Cell) -> Option<&'w C> {
        self.world.get(self.index().item(cell)?)
    }

    /// Where the pieces with this component are, in reading order.
    pub fn cells_with<C: Component>(self) -> Vec<Cell> {
        let query = self.world.try_query_filtered::<&Position, With<C>>();
        let cells = query.map(|mut query| query.iter(self.world).map(|at| at.0).collect());
        let mut cells: Vec<Cell> = cells.unwrap_or_default();
        cells.sort_unstable();
        cells
    }

    /// Every piece that has this component, with its cell, in reading order.
    pub fn pieces<C: Component + Copy>(self) -> Vec<(Cell, C)> {
        let Some(mut query) = self.world.try_query::<(&Position, &C)>() else {
            return Vec::new();
        };
        let mut pieces: Vec<_> = query.iter(self.world).map(|(at, &piece)| (at.0, piece)).collect();
        pieces.sort_by_key(|&(cell, _)| cell);
        pieces
    }

    /// The fewest moves between two cells, with nothing in the way.
    pub(crate) fn distance(self, one: Cell, other: Cell) -> u32 {
        self.rules().size.distance(one, other, self.rules().edges)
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
        self.part::<Body>().coiled
    }

    pub(crate) fn seat(self) -> usize {
        self.part::<Seat>().0
    }

    /// Whether it would go on if their heads met.
    pub(crate) fn wins_head_on(self, other: Self) -> bool {
        self.game().party().is_some() && self.full_length() > other.full_length()
    }

    /// With what has yet to unroll.
    pub(crate) fn full_length(self) -> usize {
        self.length() + self.coiled() as usize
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
    pub(crate) fn segments(self) -> impl DoubleEndedIterator<Item = (Cell, Segment)> {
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

    pub(crate) fn game(self) -> GameView<'w> {
        GameView::new(self.world)
    }

    pub(super) fn part<C: Component>(self) -> &'w C {
        self.entity.get().expect("a snake is spawned whole")
    }
}
