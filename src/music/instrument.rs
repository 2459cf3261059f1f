//! An instrument is a few partials that die away at rates of their own, so that a note is bright
//! as it begins and then mellows.

use super::{drums, instruments, key::Pitch, wave::Wave};

pub(super) struct Instrument {
    pub name: &'static str,
    /// Seconds to reach full strength.
    pub attack: f32,
    /// Seconds to fall to 1/e once the note is over.
    pub release: f32,
    /// In semitones, on notes that are held.
    pub vibrato: f32,
    /// A note begins this many semitones sharp,
    pub bend: f32,
    /// and that falls to 1/e in this many seconds.
    pub bend_time: f32,
    /// Seconds from one note of a chord to the next.
    pub strum: f32,
    /// The pitch of a hit, for a drum.
    pub drum: Option<Pitch>,
    pub partials: &'static [Partial],
}

impl Instrument {
    pub const PLAIN: Self = Self {
        name: "",
        attack: 0.004,
        release: 0.08,
        vibrato: 0.0,
        bend: 0.0,
        bend_time: 0.03,
        strum: 0.0,
        drum: None,
        partials: &[],
    };

    pub fn all() -> impl Iterator<Item = &'static Self> {
        instruments::ALL.iter().chain(drums::ALL)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|it| it.name == name)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Timbre {
    /// With the harmonics that lie under `cutoff`, in hertz.
    Tone { wave: Wave, cutoff: f32 },
    /// A band around the partial's frequency, of this width as a share of it.
    Noise { width: f32 },
}

#[derive(Clone, Copy)]
pub(super) struct Partial {
    pub timbre: Timbre,
    pub gain: f32,
    /// Its frequency over the note's.
    pub ratio: f32,
    /// Seconds to fall to 1/e while the note is held.
    pub decay: f32,
    /// Added to the part's.
    pub pan: f32,
}

impl Partial {
    const fn new(timbre: Timbre, gain: f32) -> Self {
        Self { timbre, gain, ratio: 1.0, decay: f32::INFINITY, pan: 0.0 }
    }

    pub const fn ratio(self, ratio: f32) -> Self {
        Self { ratio, ..self }
    }

    pub const fn decay(self, decay: f32) -> Self {
        Self { decay, ..self }
    }

    pub const fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }
}

pub(super) const fn tone(wave: Wave, cutoff: f32, gain: f32) -> Partial {
    Partial::new(Timbre::Tone { wave, cutoff }, gain)
}

pub(super) const fn sine(gain: f32) -> Partial {
    tone(Wave::Sine, 0.0, gain)
}

pub(super) const fn noise(width: f32, gain: f32) -> Partial {
    Partial::new(Timbre::Noise { width }, gain)
}
