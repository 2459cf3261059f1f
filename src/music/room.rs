//! The space that a tune is played in: an echo from side to side, and a reverb.

use std::f32::consts::TAU;

use super::{Frame, oscillator::Sends};

/// Seconds. No two share a rhythm, so the reverb has no pitch of its own.
const REFLECTIONS: [f32; 8] = [0.0313, 0.0379, 0.0431, 0.0503, 0.0593, 0.0677, 0.0797, 0.0919];
const DIFFUSERS: [f32; 3] = [0.0047, 0.0083, 0.0127];
const DIFFUSION: f32 = 0.6;
const ECHO_FEEDBACK: f32 = 0.55;
/// Each return loses what is above this many hertz,
const DULL_ABOVE: f32 = 4200.0;
/// and the reverb takes little under this, which would muddy the bass.
const THIN_BELOW: f32 = 180.0;
/// Keeps a dying tail out of the subnormal numbers, which are slow.
const FLOOR: f32 = 1e-12;

pub(super) struct Room {
    echoes: [Delay; 2],
    diffusers: [Delay; DIFFUSERS.len()],
    reflections: [Delay; REFLECTIONS.len()],
    /// What each reflection keeps.
    kept: [f32; REFLECTIONS.len()],
    /// The coefficients of one-pole filters.
    dulling: f32,
    thinning: f32,
    bass: f32,
}

impl Room {
    /// `reverb` and `echo` are in seconds.
    pub fn new(reverb: f32, echo: f32, rate: f32) -> Self {
        let delay = |seconds: f32| Delay::new((seconds * rate) as usize);
        let pole = |hertz: f32| 1.0 - (-TAU * hertz / rate).exp();
        Self {
            echoes: [echo; 2].map(delay),
            diffusers: DIFFUSERS.map(delay),
            reflections: REFLECTIONS.map(delay),
            kept: REFLECTIONS.map(|seconds| 0.001_f32.powf(seconds / reverb)),
            dulling: pole(DULL_ABOVE),
            thinning: pole(THIN_BELOW),
            bass: 0.0,
        }
    }

    pub fn process(&mut self, sends: Sends) -> Frame {
        let [left, right] = &mut self.echoes;
        let echo = [left.dulled(self.dulling), right.dulled(self.dulling)];
        left.push(sends.echo + ECHO_FEEDBACK * echo[1] + FLOOR);
        right.push(ECHO_FEEDBACK * echo[0]);
        let reverb = self.reverberate(sends.reverb + 0.2 * echo[0] + FLOOR);
        [sends.left + echo[0] + reverb[0], sends.right + echo[1] + reverb[1]]
    }

    /// A feedback delay network, mixed by a Householder matrix.
    fn reverberate(&mut self, input: f32) -> Frame {
        self.bass += self.thinning * (input - self.bass);
        let mut input = input - self.bass + FLOOR;
        for diffuser in &mut self.diffusers {
            let delayed = diffuser.oldest();
            let fed = input + DIFFUSION * delayed;
            diffuser.push(fed);
            input = delayed - DIFFUSION * fed;
        }
        let mut returns = self.kept;
        for (sample, delay) in returns.iter_mut().zip(&mut self.reflections) {
            *sample *= delay.dulled(self.dulling);
        }
        let [a, b, c, d, e, f, g, h] = returns;
        let shared = (a + b + c + d + e + f + g + h) / 4.0;
        // Each return goes on to another delay, so that none rings by itself.
        for (delay, sample) in self.reflections.iter_mut().zip([d, e, f, g, h, a, b, c]) {
            delay.push(input + sample - shared);
            input = -input;
        }
        [0.3 * (a - c + f - h), 0.3 * (b - d - e + g)]
    }
}

struct Delay {
    samples: Vec<f32>,
    place: usize,
    filtered: f32,
}

impl Delay {
    fn new(frames: usize) -> Self {
        Self { samples: vec![0.0; frames.max(1)], place: 0, filtered: 0.0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.place]
    }

    /// The oldest sample, through a low-pass filter.
    fn dulled(&mut self, coefficient: f32) -> f32 {
        self.filtered += coefficient * (self.oldest() - self.filtered);
        self.filtered
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.place] = sample;
        self.place = if self.place + 1 < self.samples.len() { self.place + 1 } else { 0 };
    }
}
