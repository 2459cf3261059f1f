//! Every snake's heading on every step, in two bits each.

use crate::rules::Direction;

/// Three to a byte, so that a byte is one character of a file.
const PER_BYTE: u64 = 3;

#[derive(Debug, Clone, PartialEq, Hash)]
pub(crate) struct Moves {
    snakes: u64,
    count: u64,
    packed: Vec<u8>,
}

/// Of one snake.
impl Default for Moves {
    fn default() -> Self {
        Self { snakes: 1, count: 0, packed: Vec::new() }
    }
}

impl Moves {
    /// The same headings, dealt to this many snakes in turn.
    pub(super) fn dealt_to(self, snakes: usize) -> Self {
        Self { snakes: snakes as u64, ..self }
    }

    /// `None` unless there are just enough bytes.
    pub(super) fn from_packed(snakes: usize, steps: u64, packed: Vec<u8>) -> Option<Self> {
        let is_whole = packed.len() == Self::packed_length(snakes, steps);
        is_whole.then_some(Self { snakes: snakes as u64, count: steps * snakes as u64, packed })
    }

    pub(super) fn packed_length(snakes: usize, steps: u64) -> usize {
        (steps * snakes as u64).div_ceil(PER_BYTE) as usize
    }

    pub(super) fn packed(&self) -> &[u8] {
        &self.packed
    }

    pub fn steps(&self) -> u64 {
        self.count / self.snakes
    }

    /// Each step takes one heading for each seat, in order.
    pub fn push(&mut self, heading: Direction) {
        match (self.count % PER_BYTE, self.packed.last_mut()) {
            (place @ 1.., Some(last)) => *last |= (heading as u8) << (2 * place),
            _ => self.packed.push(heading as u8),
        }
        self.count += 1;
    }

    pub fn get(&self, step: u64, seat: usize) -> Option<Direction> {
        let number = step * self.snakes + seat as u64;
        (step < self.steps() && (seat as u64) < self.snakes).then(|| {
            let bits = self.packed[(number / PER_BYTE) as usize] >> (2 * (number % PER_BYTE));
            Direction::ALL[usize::from(bits & 3)]
        })
    }
}
