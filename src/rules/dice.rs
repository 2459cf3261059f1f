//! The rules' only source of chance. Stored games depend on every bit of it: never change it.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{BoardSize, Cell};

/// Throws over the whole board, before the free cells are counted instead.
const THROWS: usize = 32;

/// What the dice are thrown for. Each purpose has streams of its own.
#[derive(Clone, Copy)]
pub(super) struct Purpose(pub u32);

impl Purpose {
    /// The first release's purposes have small numbers. Any other goes by a name.
    pub fn named(name: &str) -> Self {
        Self(crc32fast::hash(name.as_bytes()) | 1 << 31)
    }
}

/// The random stream for one thing in one game.
///
/// Food number n has its own, so two players with one seed get the same food wherever their
/// bodies allow.
pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64, purpose: Purpose, number: u32) -> Self {
        // Scrambled first, so that neighbouring seeds do not share streams.
        let game = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        let stream = u64::from(purpose.0) << 32 | u64::from(number);
        Self(Xoshiro256PlusPlus::seed_from_u64(game ^ stream))
    }

    /// A cell that passes the test, each as likely as any other.
    pub fn pick_cell(mut self, size: BoardSize, allowed: impl Fn(Cell) -> bool) -> Option<Cell> {
        for _ in 0..THROWS {
            let cell = size.cell(self.below(size.area()));
            if allowed(cell) {
                return Some(cell);
            }
        }
        let mut candidates = size.cells().filter(|&cell| allowed(cell));
        let count = candidates.clone().count() as u32;
        candidates.nth(self.below(count) as usize)
    }

    /// Puts them in a random order, each order as likely as any other.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// rand's own ranges may change between its versions. The bias here is under 2^-32.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streams_never_change() {
        let first = |seed, purpose, number| Dice::new(seed, purpose, number).below(1_000_000);
        let drawn = [
            first(0, Purpose(1), 0),
            first(0, Purpose(1), 1),
            first(1, Purpose(1), 0),
            first(u64::MAX, Purpose(2), 7),
        ];
        assert_eq!(drawn, [985_657, 535_054, 21_381, 465_835]);
    }

    #[test]
    fn every_free_cell_is_equally_likely_however_full_the_board() {
        let size = BoardSize::new(20, 20);
        for spacing in [2, 100] {
            let allowed = |cell: Cell| (cell.row * 20 + cell.column) % spacing == 0;
            let cells: Vec<Cell> = size.cells().filter(|&cell| allowed(cell)).collect();
            let mut hits = vec![0_u32; cells.len()];
            for number in 0..cells.len() as u32 * 400 {
                let cell = Dice::new(5, Purpose(1), number).pick_cell(size, allowed);
                hits[cells.binary_search(&cell.unwrap()).unwrap()] += 1;
            }
            // Four standard deviations either way.
            assert!(hits.iter().all(|count| (320..=480).contains(count)), "{hits:?}");
        }
    }
}
