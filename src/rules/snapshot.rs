//! A game between two steps, saved in memory.

use std::{
    collections::VecDeque,
    hash::{BuildHasher, Hash, Hasher},
};

use bevy::{platform::hash::FixedHasher, prelude::*};

use super::{
    Body, Cell, Crash, Passable, Position, Progress, Segment, Setup, Stride,
    index::Solid,
    pieces::FixedWall,
    saved::{Order, Saved, SavedTypes},
    snake::SeatIndex,
    stored_setup::StoredSetup,
};

/// All of a game that can change. See [`Simulation::save`](super::Simulation::save).
pub struct Snapshot {
    /// The hash of its setup.
    game: u64,
    steps: u64,
    bodies: Vec<SavedBody>,
    /// Those of each snake's segments, and then of the pieces.
    places: Vec<Place>,
    values: Vec<Box<dyn Saved>>,
}

#[derive(Clone, Copy, Hash)]
struct Place {
    cell: Cell,
    is_solid: bool,
    is_passable: bool,
}

#[derive(Hash)]
struct SavedBody {
    /// With no segments.
    body: Body,
    length: usize,
}

/// A snapshot was given to a game with another setup.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the snapshot is of another game")]
#[non_exhaustive]
pub struct SnapshotError;

impl Snapshot {
    pub(crate) fn of(world: &World) -> Self {
        let mut entities = world.resource::<SeatIndex>().to_vec();
        let mut bodies = Vec::new();
        for snake in world.resource::<SeatIndex>().iter() {
            let body = world.get::<Body>(*snake).expect("a snake is spawned whole");
            entities.extend(body.segments());
            let (body, length) = (Body { segments: VecDeque::new(), ..*body }, body.length());
            bodies.push(SavedBody { body, length });
        }
        entities.extend(pieces(world));

        let order: Order = entities.iter().copied().zip(0..).collect();
        let place = |&entity: &Entity| {
            let entity = world.entity(entity);
            Some(Place {
                cell: entity.get::<Position>()?.0,
                is_solid: entity.contains::<Solid>(),
                is_passable: entity.contains::<Passable>(),
            })
        };
        Self {
            game: fingerprint(world),
            steps: world.resource::<Progress>().steps,
            bodies,
            places: entities.iter().filter_map(place).collect(),
            values: world.resource::<SavedTypes>().save(world, &order),
        }
    }

    /// The snakes keep their entities, so whoever steers them goes on doing so.
    pub(crate) fn restore(&self, world: &mut World) -> Result<(), SnapshotError> {
        if self.game != fingerprint(world) {
            return Err(SnapshotError);
        }
        let mut placed = world.query_filtered::<Entity, (With<Position>, Without<FixedWall>)>();
        for entity in Vec::from_iter(placed.iter(world)) {
            world.despawn(entity);
        }

        let mut entities = world.resource::<SeatIndex>().to_vec();
        let snakes = entities.len();
        // An observer of a piece's component may count on its position.
        entities.extend(self.places.iter().map(|&Place { cell, is_solid, is_passable }| {
            match is_solid {
                true if is_passable => world.spawn((Solid, Passable, Position(cell))).id(),
                true => world.spawn((Solid, Position(cell))).id(),
                false => world.spawn(Position(cell)).id(),
            }
        }));
        self.values.iter().for_each(|values| values.restore(world, &entities, snakes));
        let (snakes, mut rest) = entities.split_at(snakes);

        for (&snake, SavedBody { body, length }) in snakes.iter().zip(&self.bodies) {
            let segments = rest.split_off(..*length).into_iter().flatten().copied().collect();
            let mut snake = world.entity_mut(snake);
            snake.insert((Body { segments, ..*body }, Stride::default()));
            if snake.contains::<Crash>() {
                snake.remove::<Stride>();
            }
        }
        Ok(())
    }

    /// The steps that the game had taken.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The same for games that stand alike, in one build of the program.
    pub fn checksum(&self) -> u64 {
        let mut hasher = FixedHasher.build_hasher();
        (self.game, &self.bodies, &self.places).hash(&mut hasher);
        self.values.iter().for_each(|values| values.feed(&mut hasher));
        hasher.finish()
    }
}

fn fingerprint(world: &World) -> u64 {
    FixedHasher.hash_one(StoredSetup::of(world.resource::<Setup>()))
}

/// In reading order.
fn pieces(world: &World) -> Vec<Entity> {
    type IsPiece = (Without<Segment>, Without<FixedWall>);
    let query = world.try_query_filtered::<(Entity, &Position, Has<Solid>), IsPiece>();
    let mut pieces = Vec::from_iter(query.expect("the rules register them").iter(world));
    pieces.sort_unstable_by_key(|&(_, position, is_solid)| (position.0, is_solid));
    pieces.into_iter().map(|(entity, ..)| entity).collect()
}
