//! Records the synthesiser, and measures what it played. Tests and the benchmark listen with this.

use std::f64::consts::PI;

use super::{BLOCK, Clip, Cue, Frame, sequencer::Sequencer};

/// Stereo samples.
pub struct AudioBuffer {
    /// Frames a second.
    pub rate: u32,
    /// Full scale is 1.
    pub frames: Vec<Frame>,
}

impl AudioBuffer {
    /// So many seconds of a tune at full volume, from this time in it.
    pub fn of_tune(Cue { tune, layers }: Cue, from: f64, seconds: f64, rate: u32) -> Self {
        let mut sequencer = Sequencer::new(tune.composition(), from, layers, rate as f32);
        Self::of_blocks(seconds, rate, || sequencer.next_block())
    }

    /// An effect at full volume.
    pub fn of_clip(clip: Clip) -> Self {
        Self { rate: Clip::RATE, frames: clip.samples().map(|sample| [sample; 2]).collect() }
    }

    pub(super) fn of_blocks(
        seconds: f64,
        rate: u32,
        mut next: impl FnMut() -> [Frame; BLOCK],
    ) -> Self {
        let blocks = (seconds * f64::from(rate) / BLOCK as f64).round() as usize;
        Self { rate, frames: (0..blocks).flat_map(|_| next()).collect() }
    }

    /// What lies between these two times.
    pub fn between(&self, from: f64, to: f64) -> Self {
        let place = |time: f64| ((time * f64::from(self.rate)) as usize).min(self.frames.len());
        Self { rate: self.rate, frames: self.frames[place(from)..place(to)].to_vec() }
    }

    /// The largest sample, in dB of full scale.
    pub fn peak(&self) -> f32 {
        decibels(self.frames.as_flattened().iter().copied())
    }

    /// The largest change from one sample to the next, in dB of full scale. A click is one.
    pub fn steepest_step(&self) -> f32 {
        let pairs = self.frames.windows(2);
        decibels(pairs.flat_map(|it| [it[1][0] - it[0][0], it[1][1] - it[0][1]]))
    }

    /// How alike the two sides are: 1 is mono, and under 0 they would cancel in a single speaker.
    pub fn correlation(&self) -> f64 {
        let product = |one: usize, other: usize| -> f64 {
            self.frames.iter().map(|frame| f64::from(frame[one] * frame[other])).sum()
        };
        product(0, 1) / (product(0, 0) * product(1, 1)).sqrt()
    }

    /// In LUFS, weighted as in ITU-R BS.1770. It has no gate, since no tune has a silence.
    pub fn loudness(&self) -> f64 {
        let energy = |side: usize| -> f64 {
            let [mut shelf, mut high_pass] = Biquad::k_weighting(f64::from(self.rate));
            let weighted = |frame: &Frame| high_pass.filter(shelf.filter(frame[side].into()));
            self.frames.iter().map(weighted).map(|sample| sample * sample).sum()
        };
        10.0 * ((energy(0) + energy(1)) / self.frames.len() as f64).log10() - 0.691
    }
}

/// Of the largest.
fn decibels(samples: impl Iterator<Item = f32>) -> f32 {
    20.0 * samples.map(f32::abs).fold(0.0, f32::max).log10()
}

struct Biquad {
    forward: [f64; 3],
    back: [f64; 2],
    state: [f64; 2],
}

impl Biquad {
    /// The standard's two filters, worked out for any sample rate.
    fn k_weighting(rate: f64) -> [Self; 2] {
        let filter = |hertz: f64, quality: f64, [high, band, low]: [f64; 3]| {
            let tuning = (PI * hertz / rate).tan();
            let (width, square) = (tuning / quality, tuning * tuning);
            let scale = 1.0 + width + square;
            let (band, low) = (band * width, low * square);
            Self {
                forward: [high + band + low, 2.0 * (low - high), high - band + low]
                    .map(|it| it / scale),
                back: [2.0 * (square - 1.0), 1.0 - width + square].map(|it| it / scale),
                state: [0.0; 2],
            }
        };
        [filter(1681.97, 0.7072, [1.5849, 1.2587, 1.0]), filter(38.135, 0.5003, [1.005, 0.0, 0.0])]
    }

    fn filter(&mut self, input: f64) -> f64 {
        let output = self.forward[0] * input + self.state[0];
        self.state = [
            self.forward[1] * input - self.back[0] * output + self.state[1],
            self.forward[2] * input - self.back[1] * output,
        ];
        output
    }
}
