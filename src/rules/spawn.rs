//! Spawning what a setup puts on the board, listing it for snapshots, and taking it all away.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    BoardSize, Body, Cell, CellIndex, Edible, Food, FoodSlot, GivesWay, Guarded, Heading, Level,
    Mark, Moved, NextHeading, Obstacle, Paired, Portal, Position, Pushable, Removable, RuleSet,
    Score, Seat, Segment, Setup, Snake, Start, Wall,
    crash::Crash,
    enemies,
    pieces::{Bonus, FixedWall, Placed, Squashed},
    placed::spawn_pieces,
    progress::Progress,
    snake::SeatIndex,
    spawnable::SpawnableCells,
};

/// What any game may hold. Each module saves its own types.
pub(super) fn plugin(rules: &mut RuleSet) {
    rules.init_resource::<Progress>();
    rules.init_resource::<SpawnableCells>();
    rules.save::<Heading>();
    rules.save::<NextHeading>();
    rules.save::<Score>();
    rules.save::<Crash>();
    rules.save::<Segment>();
    rules.save::<Wall>();
    rules.save::<Portal>();
    rules.save::<Food>();
    rules.save::<FoodSlot>();
    rules.save::<Placed>();
    rules.save::<Removable>();
    rules.save::<Bonus>();
    rules.save::<GivesWay>();
    rules.save::<Obstacle>();
    rules.save::<Edible>();
    rules.save::<Guarded>();
    rules.save::<Pushable>();
    rules.save::<Mark>();
    rules.save::<Paired>();
    rules.save::<Moved>();
    rules.save::<Squashed>();
}

/// Takes every entity of the game off the board.
pub(crate) fn clear_game(world: &mut World) {
    let mut query = world.query_filtered::<Entity, Or<(With<Snake>, With<Position>)>>();
    for entity in Vec::from_iter(query.iter(world)) {
        world.despawn(entity);
    }
    world.insert_resource(SeatIndex::default());
}

pub(super) fn spawn_level(world: &mut World, level: &Level) {
    world.spawn_batch(level.walls.iter().map(|&cell| (Wall, Position(cell))));
    world.spawn_batch(level.portals.iter().map(|&portal| (portal, Position(portal.cell))));
    spawn_pieces(world, level);
    enemies::spawn(world, level);
}

pub(super) fn spawn_border(world: &mut World, size: BoardSize) {
    let (rows, columns) = (i32::from(size.height), i32::from(size.width));
    let across = (-1..=columns).flat_map(|column| [-1, rows].map(|row| Cell::new(row, column)));
    let down = (0..rows).flat_map(|row| [-1, columns].map(|column| Cell::new(row, column)));
    world.spawn_batch(across.chain(down).map(|cell| (Wall, FixedWall, Position(cell))));
}

pub(super) fn spawn_snakes(world: &mut World, setup: &Setup) {
    for (seat, start) in setup.starts().into_iter().enumerate() {
        let (body, heading) = (spawn_body(world, setup, seat, start), start.heading);
        world.spawn((Snake, Seat(seat), Heading(heading), NextHeading(heading), body));
    }
}

/// It lies straight behind its head, as far as there is room.
pub(super) fn spawn_body(world: &mut World, setup: &Setup, seat: usize, start: Start) -> Body {
    let (rules, starts, Start { cell: head_cell, heading }) = (&setup.rules, setup.starts(), start);
    let mut segments = VecDeque::new();
    let mut cell = head_cell;
    for _ in 0..rules.length {
        let segment = Segment { entered: heading, seat: seat as u8 };
        segments.push_back(world.spawn((segment, Position(cell))).id());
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
    Body { segments, head_cell, vacated: None, is_halted: false, coiled }
}
