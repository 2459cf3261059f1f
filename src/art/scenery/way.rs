//! The way through each world's map, cell by cell.

use bevy::prelude::*;

use crate::{
    art::centre,
    rules::{Biome, Cell, Direction},
};

/// The way comes from this far to the left of the map, and goes on as far to the right.
const LEAD: usize = 60;
/// How far from a stop the snake's head rests, in cells.
const STOP_GAP: f32 = 1.4;
const BOSS_GAP: f32 = 2.1;

/// The row on which it enters, and its moves from column 0. A `*` is a stop. Each world is entered
/// on the row where the last was left.
fn layout(biome: Biome) -> (i32, &'static str) {
    match biome {
        Biome::Garden => (7, "RRR* RRR* RRR* UUU* LLL* UUU* RRR* RRR* DDDDD* RRUURR*"),
        Biome::Dunes => (4, "RR* DDDRR* RRUU* UUU* URRR* DDD* DDD* RRR* UUU* UURRRR*"),
        Biome::Marsh => (2, "RRR* RRR* RURR* RRRD* DDLLL* LLLLLD* DDRR* RRR* RRR* RURRR*"),
        Biome::Glacier => (6, "RRR* RDRR* RRR* RRR* UUUL* LLL* LLLU* UURR* RRR* RRRDRRR*"),
        Biome::Foundry => (2, "RR* DDD* DDRRR* UUU* UUU* RRR* DDDRR* DDD* RRR* UUURRR*"),
        Biome::Caverns => (4, "RR* UUURRR* RRRR* RRRR* RRRR* DDD* DDDLLL* LLLL* LLLL* UUURRRRR*"),
    }
}

/// A place on it is a number of cells from its beginning.
pub(crate) struct Way {
    pub(super) cells: Vec<Cell>,
    /// Their places.
    stops: Vec<usize>,
    is_upright: bool,
}

impl Way {
    /// An upright one runs down the map and not across it.
    pub fn of(biome: Biome, is_upright: bool) -> Self {
        let (row, moves) = layout(biome);
        let onward = if biome == Biome::Caverns { 2 } else { LEAD };
        let (mut cells, mut stops) = (vec![Cell::new(row, -(LEAD as i32))], Vec::new());
        for letter in ["R".repeat(LEAD), moves.into(), "R".repeat(onward)].concat().split("") {
            match letter.parse() {
                Ok(way) => cells.push(cells[cells.len() - 1].toward(way)),
                Err(_) if letter == "*" => stops.push(cells.len() - 1),
                Err(_) => {}
            }
        }
        if is_upright {
            cells.iter_mut().for_each(|cell| *cell = Cell::new(cell.column, cell.row));
        }
        Self { cells, stops, is_upright }
    }

    /// Of the part that has the stops, in cells.
    pub fn size(&self) -> Vec2 {
        if self.is_upright { vec2(9.0, 19.0) } else { vec2(19.0, 9.0) }
    }

    pub fn stop(&self, index: usize) -> Vec2 {
        centre(self.cells[self.stops[index]])
    }

    /// The way from this stop toward the next.
    pub fn onward_from(&self, index: usize) -> Direction {
        let place = self.stops[index];
        direction(self.cells[place], self.cells[place + 1])
    }

    pub fn back_from(&self, index: usize) -> Direction {
        let place = self.stops[index];
        direction(self.cells[place], self.cells[place - 1])
    }

    /// Where the snake's head is once it has passed so many stops.
    pub fn rest_after(&self, passed: usize) -> f32 {
        let boss = self.stops.len() - 1;
        match self.stops.get(passed) {
            Some(&place) => place as f32 - if passed == boss { BOSS_GAP } else { STOP_GAP },
            None => self.stops[boss] as f32 + 2.0,
        }
    }

    pub(super) fn boss(&self) -> Cell {
        self.cells[self.stops[self.stops.len() - 1]]
    }

    pub(super) fn is_upright(&self) -> bool {
        self.is_upright
    }
}

/// From a cell to its neighbour.
pub(super) fn direction(from: Cell, to: Cell) -> Direction {
    from.way_to(to).unwrap_or(Direction::Right)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_way_is_its_own_and_has_ten_stops_with_room_between_them() {
        let ways = Biome::ALL.map(|biome| Way::of(biome, false));
        assert_eq!(HashSet::<_>::from_iter(ways.iter().map(|way| &way.cells)).len(), 6);
        for (way, biome) in ways.iter().zip(Biome::ALL) {
            assert_eq!(HashSet::<_>::from_iter(&way.cells).len(), way.cells.len(), "{biome}");
            assert_eq!(way.stops.len(), 10, "{biome}");
            let inside = Rect::from_corners(Vec2::ZERO, way.size()).inflate(-1.5);
            for index in 0..10 {
                let is_apart = |other| way.stop(other).distance(way.stop(index)) > 2.8;
                assert!(
                    inside.contains(way.stop(index)) && (0..index).all(is_apart),
                    "{biome} {index}"
                );
            }
        }
        assert!(ways.windows(2).all(|pair| pair[0].boss().row == pair[1].cells[0].row));
    }
}
