//! Choices by chance that are the same for everyone on a day.

use jiff::civil::Date;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

pub(super) struct DayRng(Xoshiro256PlusPlus);

impl DayRng {
    pub fn of(day: Date) -> Self {
        let number =
            i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day());
        Self(Xoshiro256PlusPlus::seed_from_u64(number as u64))
    }

    pub fn number(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.number() % choices.len() as u64) as usize]
    }
}
