//! One partial of one note, as it sounds.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use super::{
    BLOCK,
    composition::{Layers, Note, Part},
    instrument::{Instrument, Partial, Timbre},
    key::hertz,
    wave::{TABLE_BITS, Table},
};

/// The level of a partial whose gains are all 1. It leaves room for a whole band.
const UNIT: f32 = 0.1;
/// 66 dB under full scale. Fainter tails would be much of the work, and lost under the band.
const INAUDIBLE: f32 = 5e-4;
/// Nothing is played above this share of the sample rate.
const HIGHEST: f32 = 0.45;
const VIBRATO_HERTZ: f32 = 5.1;
/// Seconds into a note at which the vibrato begins, and that it takes to grow.
const VIBRATO_DELAY: f32 = 0.25;

/// One instant of all that is playing, by where it goes.
#[derive(Clone, Copy, Default)]
pub(super) struct Sends {
    pub left: f32,
    pub right: f32,
    pub reverb: f32,
    pub echo: f32,
}

pub(super) struct Oscillator {
    pub layer: Layers,
    instrument: &'static Instrument,
    source: Source,
    sends: Sends,
    /// Cycles in a frame, before any bend.
    frequency: f32,
    /// In seconds, as are the next two.
    age: f32,
    length: f32,
    block_time: f32,
    /// What each block leaves of the envelope while the note is held, and besides once it is not.
    decay: f32,
    release: f32,
    envelope: f32,
    /// Where the last block ended. The next slopes from there, so nothing clicks.
    level: f32,
}

enum Source {
    Tone { table: &'static Table, phase: u32 },
    Noise(Noise),
}

impl Oscillator {
    /// `None` if the sample rate is too low for it.
    pub fn new(note: &Note, part: &Part, partial: &Partial, rate: f32) -> Option<Self> {
        let frequency = hertz(note.pitch as f32) * partial.ratio / rate;
        if frequency > HIGHEST {
            return None;
        }
        let source = match partial.timbre {
            Timbre::Tone { wave, cutoff } => {
                let harmonics = (cutoff / rate).min(HIGHEST) / frequency;
                Source::Tone { table: wave.table(harmonics as usize), phase: 0 }
            }
            Timbre::Noise { width } => {
                let seed = note.strength.to_bits() ^ partial.ratio.to_bits().rotate_left(16);
                Source::Noise(Noise::new(frequency, width, seed))
            }
        };
        let angle = FRAC_PI_4 * (1.0 + (part.pan + partial.pan).clamp(-1.0, 1.0));
        let block_time = BLOCK as f32 / rate;
        Some(Self {
            layer: part.layer,
            instrument: part.instrument,
            source,
            sends: Sends {
                left: angle.cos(),
                right: angle.sin(),
                reverb: part.reverb,
                echo: part.echo,
            },
            frequency,
            age: 0.0,
            length: note.length,
            block_time,
            decay: (-block_time / partial.decay).exp(),
            release: (-block_time / part.instrument.release).exp(),
            envelope: UNIT * part.gain * partial.gain * note.strength,
            level: 0.0,
        })
    }

    pub fn is_over(&self) -> bool {
        self.envelope < INAUDIBLE
    }

    pub fn add_to(&mut self, block: &mut [Sends; BLOCK], gain: f32) {
        let (from, step) = (self.level, self.phase_step());
        self.level = gain * self.advance_envelope();
        let (slope, sends) = ((self.level - from) / BLOCK as f32, self.sends);
        match &mut self.source {
            Source::Tone { table, phase } => mix(block, sends, from, slope, || {
                const BETWEEN: u32 = u32::BITS - TABLE_BITS;
                let place = (*phase >> BETWEEN) as usize;
                let past = (*phase % (1 << BETWEEN)) as f32 / (1 << BETWEEN) as f32;
                *phase = phase.wrapping_add(step);
                table[place] + (table[place + 1] - table[place]) * past
            }),
            Source::Noise(noise) => mix(block, sends, from, slope, || noise.sample()),
        }
    }

    fn advance_envelope(&mut self) -> f32 {
        self.age += self.block_time;
        self.envelope *= self.decay * if self.age > self.length { self.release } else { 1.0 };
        let risen = (self.age / self.instrument.attack).min(1.0);
        self.envelope * risen * risen * (3.0 - 2.0 * risen)
    }

    /// A whole cycle is the range of a `u32`.
    fn phase_step(&self) -> u32 {
        let Instrument { vibrato, bend, bend_time, .. } = *self.instrument;
        let mut frequency = self.frequency;
        if vibrato != 0.0 || bend != 0.0 {
            let depth = vibrato * (self.age / VIBRATO_DELAY - 1.0).clamp(0.0, 1.0);
            let wobble = depth * (TAU * VIBRATO_HERTZ * self.age).sin();
            frequency *= ((wobble + bend * (-self.age / bend_time).exp()) / 12.0).exp2();
        }
        (frequency * u32::MAX as f32) as u32
    }
}

fn mix(block: &mut [Sends], to: Sends, mut level: f32, slope: f32, mut next: impl FnMut() -> f32) {
    for sum in block {
        level += slope;
        let sample = next() * level;
        sum.left += sample * to.left;
        sum.right += sample * to.right;
        sum.reverb += sample * to.reverb;
        sum.echo += sample * to.echo;
    }
}

/// White noise through a state-variable band-pass filter.
struct Noise {
    random: u32,
    tuning: f32,
    damping: f32,
    /// Makes a band as loud as any other, whatever its width and the sample rate.
    gain: f32,
    band: f32,
    low: f32,
}

impl Noise {
    fn new(frequency: f32, width: f32, seed: u32) -> Self {
        let tuning = (PI * frequency).tan();
        let damping = 1.0 / (1.0 + tuning * (tuning + width));
        let gain = (width / (tuning * damping)).sqrt();
        Self { random: seed, tuning, damping, gain, band: 0.0, low: 0.0 }
    }

    fn sample(&mut self) -> f32 {
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = self.random as i32 as f32 / i32::MAX as f32;
        let band = self.damping * (self.band + self.tuning * (white - self.low));
        self.band = 2.0 * band - self.band;
        self.low += 2.0 * self.tuning * band;
        band * self.gain
    }
}
