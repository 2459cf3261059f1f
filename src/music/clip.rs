//! A sound effect is a few beeps, computed as they are played.

use std::f32::consts::TAU;

use super::key::{Pitch, hertz};

/// Seconds. Long enough that a beep's start does not click.
const ATTACK: f32 = 0.004;

#[derive(Clone, Copy)]
pub(super) struct Beep {
    start: f32,
    seconds: f32,
    /// Where it begins, and where it has slid to by its end.
    pub pitch: Pitch,
    pub end: Pitch,
    loudness: f32,
}

impl Beep {
    pub fn new(pitch: Pitch, seconds: f32, loudness: f32) -> Self {
        Self { start: 0.0, seconds, pitch, end: pitch, loudness }
    }

    pub fn sliding_to(self, end: Pitch) -> Self {
        Self { end, ..self }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { start: self.start + delay, ..self }
    }

    fn sample(&self, time: f32) -> f32 {
        let age = time - self.start;
        if !(0.0..self.seconds).contains(&age) {
            return 0.0;
        }
        let (first, last) = (hertz(self.pitch as f32), hertz(self.end as f32));
        let part = age / self.seconds;
        // The mean frequency so far, which keeps the phase smooth through a slide.
        let phase = TAU * age * (first + (last - first) * part / 2.0);
        let tone = 0.78 * phase.sin() + 0.2 * (2.0 * phase).sin() + 0.1 * (3.0 * phase).sin();
        self.loudness * tone * (age / ATTACK).min(1.0) * (1.0 - part).powi(2)
    }
}

/// A sound effect, in mono.
pub struct Clip(pub(super) Vec<Beep>);

impl Clip {
    /// Samples a second.
    pub const RATE: u32 = 44_100;

    /// All of it.
    pub fn samples(self) -> impl Iterator<Item = f32> {
        let seconds = self.0.iter().map(|it| it.start + it.seconds).fold(0.0, f32::max);
        (0..(seconds * Self::RATE as f32) as u32).map(move |place| {
            self.0.iter().map(|beep| beep.sample(place as f32 / Self::RATE as f32)).sum()
        })
    }
}
