//! A sparse map from cells to entities.
//!
//! It is made of tiles, so that a head and a tail each stay in the CPU's cache for many steps. A
//! plain hash map scatters them, and a step at length 100,000 then costs a third more.

use bevy::{platform::collections::HashMap, prelude::*};

use super::Cell;

const TILE_BITS: i32 = 4;
const TILE_SIDE: i32 = 1 << TILE_BITS;

#[derive(Debug, Default)]
pub(super) struct Layer {
    tiles: HashMap<u64, Box<Tile>>,
    /// The last that was emptied. A short snake would otherwise allocate one every few steps.
    spare: Option<Box<Tile>>,
}

#[derive(Debug)]
struct Tile {
    entities: [Option<Entity>; (TILE_SIDE * TILE_SIDE) as usize],
    count: u16,
}

impl Layer {
    pub fn get(&self, cell: Cell) -> Option<Entity> {
        self.tiles.get(&tile_of(cell))?.entities[place_of(cell)]
    }

    pub fn insert(&mut self, cell: Cell, entity: Entity) {
        let empty = || {
            self.spare.take().unwrap_or_else(|| Box::new(Tile { entities: [None; _], count: 0 }))
        };
        let tile = self.tiles.entry(tile_of(cell)).or_insert_with(empty);
        if tile.entities[place_of(cell)].replace(entity).is_none() {
            tile.count += 1;
        }
    }

    /// Does nothing if another entity is there by now, as when a head has followed a tail.
    pub fn remove(&mut self, cell: Cell, entity: Entity) {
        if let Some(tile) = self.tiles.get_mut(&tile_of(cell))
            && tile.entities[place_of(cell)].take_if(|found| *found == entity).is_some()
        {
            tile.count -= 1;
            if tile.count == 0 {
                self.spare = self.tiles.remove(&tile_of(cell));
            }
        }
    }
}

/// One number hashes faster than two.
fn tile_of(cell: Cell) -> u64 {
    u64::from((cell.row >> TILE_BITS) as u32) << 32 | u64::from((cell.column >> TILE_BITS) as u32)
}

fn place_of(cell: Cell) -> usize {
    ((cell.row & (TILE_SIDE - 1)) * TILE_SIDE + (cell.column & (TILE_SIDE - 1))) as usize
}
