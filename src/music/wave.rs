//! Waveforms, as tables that hold only so many harmonics. None is ever played with one above half
//! the sample rate, so nothing aliases.

use std::{array, f32::consts::TAU, sync::OnceLock};

/// A table has 2 to this power of samples in its cycle,
pub(super) const TABLE_BITS: u32 = 10;
const CYCLE: usize = 1 << TABLE_BITS;
/// and the first of them again, to interpolate toward.
pub(super) type Table = [f32; CYCLE + 1];

const MOST_HARMONICS: usize = 20;

#[derive(Clone, Copy)]
pub(super) enum Wave {
    Sine,
    /// Every harmonic, falling fast.
    Round,
    Triangle,
    Square,
    Saw,
}

impl Wave {
    pub fn table(self, harmonics: usize) -> &'static Table {
        const WAVES: usize = Wave::Saw as usize + 1;
        static TABLES: [[OnceLock<Box<Table>>; MOST_HARMONICS]; WAVES] =
            [const { [const { OnceLock::new() }; _] }; _];
        let most = if matches!(self, Self::Sine) { 1 } else { MOST_HARMONICS };
        let harmonics = harmonics.clamp(1, most);
        TABLES[self as usize][harmonics - 1].get_or_init(|| Box::new(self.sum(harmonics)))
    }

    fn sum(self, harmonics: usize) -> Table {
        array::from_fn(|place| {
            let harmonic = |number: usize| {
                // The last ones are faded, as by a filter, since a sheer edge rings.
                let fade = 1.0 - ((number - 1) as f32 / harmonics as f32).powi(2);
                let turns = (number * place % CYCLE) as f32 / CYCLE as f32;
                self.strength(number) * fade * (TAU * turns).sin()
            };
            (1..=harmonics).map(harmonic).sum()
        })
    }

    fn strength(self, harmonic: usize) -> f32 {
        let number = harmonic as f32;
        match self {
            Self::Triangle | Self::Square if harmonic.is_multiple_of(2) => 0.0,
            Self::Sine | Self::Round | Self::Triangle => 1.0 / (number * number),
            Self::Square | Self::Saw => 1.0 / number,
        }
    }
}
