//! Everything that decides a game but its turns, and how it is laid on the board.

use std::collections::VecDeque;

use bevy::{platform::collections::HashSet, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    BoardSize, Body, Cell, CellIndex, Direction, Edges, Heading, Level, NextHeading, Position,
    Progress, Revision, Rules, Scoring, Seat, Segment, Snake, Start, Twist, Wall,
    bonus::BonusesOffered, part::Opening, snake::SegmentOf, spawnable::SpawnableCells,
    unroll::Coiled, warps::Warps,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Setup>();
    app.init_resource::<Progress>();
    app.init_resource::<CellIndex>();
    app.init_resource::<Seats>();
    app.init_resource::<Warps>();
    app.init_resource::<SpawnableCells>();
}

const MOST_SNAKES: usize = 4;

/// Rules, level and seed. With the turns taken, they decide a game.
#[derive(Resource, Debug, Clone, Default, Eq, Serialize, Deserialize)]
#[serde(from = "StoredSetup", into = "StoredSetup")]
#[non_exhaustive]
pub struct Setup {
    /// How the game is played.
    pub rules: Rules,
    /// Walls and starts.
    pub level: Level,
    /// Decides where food appears.
    pub seed: u64,
    pub(crate) revision: Revision,
}

/// Two setups are equal if they make the same game.
impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        (self.rules, &self.level, self.seed, self.revision_needed())
            == (other.rules, &other.level, other.seed, other.revision_needed())
    }
}

/// A game that no correction concerns names no revision, so earlier releases can play it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSetup {
    rules: Rules,
    level: Level,
    seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    revision: Option<Revision>,
}

impl From<StoredSetup> for Setup {
    fn from(StoredSetup { rules, level, seed, revision }: StoredSetup) -> Self {
        Self { rules, level, seed, revision: revision.unwrap_or(Revision::FIRST) }
    }
}

impl From<Setup> for StoredSetup {
    fn from(setup: Setup) -> Self {
        let revision = Some(setup.revision_needed()).filter(|&it| it > Revision::FIRST);
        Self { rules: setup.rules, level: setup.level, seed: setup.seed, revision }
    }
}

/// Why a [`Setup`] cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A side of the board is too short or too long.
    #[error("the board is {size}, but each side must be from {least} to {most}")]
    #[non_exhaustive]
    Size {
        /// The size asked for.
        size: BoardSize,
        /// The shortest side allowed.
        least: u16,
        /// The longest side allowed.
        most: u16,
    },
    /// A wall or a start is not on the board.
    #[error("the wall, start or portal at {0} is off the board")]
    OffBoard(Cell),
    /// A cell holds two walls or starts.
    #[error("there is more than one wall, start or portal at {0}")]
    Crowded(Cell),
    /// The level has more starts than a game has seats.
    #[error("the level has {0} starts, but a game has {MOST_SNAKES} snakes at most")]
    TooManySnakes(usize),
    /// The named rule is zero.
    #[error("{0} must be at least 1")]
    Zero(&'static str),
    /// Two twists cannot work together.
    #[error("the {one} and {other} twists cannot be combined, because {reason}")]
    #[non_exhaustive]
    Clash {
        /// The first of them.
        one: Twist,
        /// The second.
        other: Twist,
        /// Why not.
        reason: &'static str,
    },
    /// A flat score is out of range.
    #[error("the scoring is {0}, but a food must be worth from 1 to 1000000")]
    Scoring(Scoring),
    /// There are twists, and several snakes.
    #[error("twists are for one snake alone")]
    TwistsInMatch,
}

impl Setup {
    /// The longest side of any board.
    pub const LONGEST_SIDE: u16 = 10_000;

    /// The shortest side of a board that a player can choose.
    pub(crate) const SHORTEST_SHOWN: u16 = 5;
    /// The longest side of a board that the window shows.
    pub(crate) const LONGEST_SHOWN: u16 = 128;

    /// A game on an open board.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self { rules, seed, ..default() }
    }

    /// Makes it another game of its kind, under the latest rules.
    pub(crate) fn reseed(&mut self, seed: u64) {
        (self.seed, self.revision) = (seed, Revision::LATEST);
    }

    /// The earliest revision that plays this game as its own does.
    fn revision_needed(&self) -> Revision {
        let (twists, level) = (self.rules.twists, &self.level);
        let is_corrected = twists.has(Twist::Mirror)
            || !level.portals.is_empty()
            || (twists.has(Twist::Zen) && !level.starts.is_empty());
        if is_corrected { self.revision } else { Revision::FIRST }
    }

    /// Checks that the game can be played, on a board whose sides are within these bounds.
    pub(crate) fn check(&self, least: u16, most: u16) -> Result<(), SetupError> {
        let size = self.rules.size;
        if size.width.min(size.height) < least || size.width.max(size.height) > most {
            return Err(SetupError::Size { size, least, most });
        }
        if self.rules.length == 0 {
            return Err(SetupError::Zero("the snake's length"));
        }
        if (self.rules.bonus).is_some_and(|bonus| bonus.every == 0 || bonus.steps == 0) {
            return Err(SetupError::Zero("a bonus's count of foods and of steps"));
        }
        if self.snake_count() > MOST_SNAKES {
            return Err(SetupError::TooManySnakes(self.snake_count()));
        }
        if self.rules.scoring.to_string().parse() != Ok(self.rules.scoring) {
            return Err(SetupError::Scoring(self.rules.scoring));
        }
        self.rules.twists.check()?;
        if self.snake_count() > 1 && !self.rules.twists.is_empty() {
            return Err(SetupError::TwistsInMatch);
        }
        if let Some(cell) =
            self.level.portals.iter().filter_map(|portal| portal.to).find(|&to| !size.contains(to))
        {
            return Err(SetupError::OffBoard(cell));
        }
        let portals = self.level.portals.iter().map(|portal| portal.cell);
        let heads = self.starts().into_iter().map(|start| start.cell);
        let mut taken = HashSet::new();
        for cell in self.level.walls.iter().copied().chain(heads).chain(portals) {
            if !size.contains(cell) {
                return Err(SetupError::OffBoard(cell));
            }
            if !taken.insert(cell) {
                return Err(SetupError::Crowded(cell));
            }
        }
        Ok(())
    }

    /// How many snakes play.
    pub fn snake_count(&self) -> usize {
        self.level.starts.len().max(1)
    }

    pub(super) fn starts(&self) -> Vec<Start> {
        if !self.level.starts.is_empty() {
            return self.level.starts.clone();
        }
        let BoardSize { width, height } = self.rules.size;
        let behind = self.rules.length.saturating_sub(1).max((width / 4).into());
        // Two free cells ahead, whatever the length.
        let column = behind.min(width.saturating_sub(3).into());
        let cell = Cell::new((height / 2).into(), column as i32);
        let heading = Direction::Right;
        vec![Start { cell, heading }]
    }
}

/// The snakes' entities, in the order of their seats.
#[derive(Resource, Default)]
pub(super) struct Seats(pub Vec<Entity>);

/// Whether a solid edge is built of wall entities. A bounds check lies beneath them either way.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Border {
    Walled,
    Implied,
}

/// Takes every entity of the game off the board.
pub(crate) fn clear_game(world: &mut World) {
    // Snakes go first, so that no segment has to be searched for in its snake's list.
    let mut snakes = world.query_filtered::<Entity, With<Snake>>();
    let mut placed = world.query_filtered::<Entity, With<Position>>();
    let pieces: Vec<Entity> = snakes.iter(world).chain(placed.iter(world)).collect();
    for piece in pieces {
        world.despawn(piece);
    }
}

/// Replaces whatever game there is with a checked setup, before its first step.
pub(crate) fn begin_game(world: &mut World, setup: Setup, border: Border) {
    clear_game(world);
    let Rules { size, edges, speed, .. } = setup.rules;

    let mut walls = setup.level.walls.clone();
    if edges == Edges::Solid && border == Border::Walled {
        walls.extend(ring_around(size));
    }
    for cell in walls {
        world.spawn((Wall, Position(cell)));
    }
    for &portal in &setup.level.portals {
        world.spawn((portal, Position(portal.cell)));
    }
    let starts = setup.starts();
    let warps = Warps::of(&setup);
    let heads: Vec<Cell> = starts.iter().map(|start| start.cell).collect();
    world.insert_resource(SpawnableCells::of(&setup, &warps, &heads));
    world.insert_resource(warps);
    let snakes = (0..starts.len()).map(|seat| spawn_snake(world, &setup, &starts, seat));
    let seats = Seats(snakes.collect());
    world.insert_resource(seats);

    let step_time = speed.step_time();
    world.insert_resource(Progress { step_time, ..default() });
    world.insert_resource(BonusesOffered::default());
    world.insert_resource(setup);
    world.run_schedule(Opening);
}

fn ring_around(size: BoardSize) -> impl Iterator<Item = Cell> {
    let (rows, columns) = (i32::from(size.height), i32::from(size.width));
    let across =
        (-1..=columns).flat_map(move |column| [-1, rows].map(|row| Cell::new(row, column)));
    let down = (0..rows).flat_map(move |row| [-1, columns].map(|column| Cell::new(row, column)));
    across.chain(down)
}

fn spawn_snake(world: &mut World, setup: &Setup, starts: &[Start], seat: usize) -> Entity {
    let rules = &setup.rules;
    let Start { cell: head_cell, heading } = starts[seat];
    let snake = (Snake, Seat(seat), Heading(heading), NextHeading(heading));
    let snake = world.spawn(snake).id();

    let mut segments = VecDeque::new();
    let mut cell = head_cell;
    for _ in 0..rules.length {
        let segment = Segment { entered: heading };
        segments.push_back(world.spawn((segment, Position(cell), SegmentOf(snake))).id());
        cell = cell.toward(heading.opposite());
        let has_room = rules.size.contains(cell)
            && world.resource::<CellIndex>().is_free(cell)
            && starts.iter().all(|start| start.cell != cell);
        if !has_room {
            break;
        }
    }
    // A level's snake unrolls to its length, and an open board's just starts shorter.
    let coiled =
        if setup.level.starts.is_empty() { 0 } else { rules.length - segments.len() as u32 };
    let body = Body { segments, head_cell, vacated: None, is_halted: false };
    world.entity_mut(snake).insert((body, Coiled(coiled))).id()
}
