//! A tune as notes in time.

use super::{
    instrument::Instrument,
    key::{Key, Pitch},
};

/// How many of a tune's layers are heard. The first is a whole piece by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layers(u8);

impl Layers {
    /// Bass, harmony and melody.
    pub const FIRST: Self = Self(1);
    /// Every part.
    pub const ALL: Self = Self(4);

    /// This many, or as near to it as a tune has.
    pub fn nearest(count: usize) -> Self {
        Self(count.clamp(1, Self::ALL.count()) as u8)
    }

    /// From 1 to 4.
    pub const fn count(self) -> usize {
        self.0 as usize
    }
}

pub(super) struct Composition {
    pub key: Key,
    /// Until it repeats.
    pub seconds: f64,
    /// The time at which each section begins.
    pub sections: Vec<f64>,
    /// Seconds for the room's sound to fall by 60 dB.
    pub reverb: f32,
    /// Seconds from one echo to the next.
    pub echo: f32,
    pub parts: Vec<Part>,
    /// In the order of their starts.
    pub notes: Vec<Note>,
}

/// One player, and their place in the mix.
pub(super) struct Part {
    pub name: String,
    pub instrument: &'static Instrument,
    /// It is heard with this many layers or more.
    pub layer: Layers,
    pub gain: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    /// The shares of it that go to the reverb and to the echo.
    pub reverb: f32,
    pub echo: f32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Note {
    /// A place in [`Composition::parts`].
    pub part: usize,
    /// In seconds, as is its length.
    pub start: f64,
    pub length: f32,
    pub pitch: Pitch,
    /// 1 is an ordinary note on the first beat of a bar.
    pub strength: f32,
}
