//! The instruments that play notes.

use super::{
    instrument::{Instrument, noise, sine, tone},
    wave::Wave::*,
};

pub(super) const ALL: &[Instrument] = &[
    // Struck and plucked.
    Instrument {
        name: "piano",
        release: 0.12,
        strum: 0.011,
        partials: &[
            sine(0.6).decay(1.7).pan(-0.25),
            tone(Round, 3000.0, 0.45).ratio(1.0012).decay(0.8).pan(0.25),
            tone(Saw, 3500.0, 0.2).decay(0.25),
        ],
        ..Instrument::PLAIN
    },
    Instrument {
        name: "vibes",
        release: 0.25,
        partials: &[
            sine(0.85).decay(1.3),
            tone(Round, 3000.0, 0.2).ratio(1.004).decay(1.0),
            sine(0.2).ratio(4.0).decay(0.3),
        ],
        ..Instrument::PLAIN
    },
    Instrument {
        name: "marimba",
        attack: 0.002,
        release: 0.2,
        partials: &[
            sine(1.1).decay(0.3),
            sine(0.35).ratio(4.0).decay(0.055),
            sine(0.07).ratio(9.2).decay(0.015),
        ],
        ..Instrument::PLAIN
    },
    Instrument {
        name: "kalimba",
        attack: 0.002,
        release: 0.4,
        partials: &[tone(Round, 2800.0, 1.0).decay(0.55), sine(0.2).ratio(5.9).decay(0.06)],
        ..Instrument::PLAIN
    },
    Instrument {
        name: "bell",
        attack: 0.003,
        release: 0.7,
        partials: &[
            sine(0.85).decay(1.3),
            sine(0.25).ratio(2.002).decay(0.7).pan(0.3),
            sine(0.1).ratio(3.0).decay(0.3).pan(-0.3),
            sine(0.05).ratio(5.4).decay(0.08),
        ],
        ..Instrument::PLAIN
    },
    Instrument {
        name: "harp",
        release: 0.35,
        strum: 0.022,
        partials: &[tone(Round, 2200.0, 0.8).decay(0.7), tone(Saw, 3800.0, 0.3).decay(0.11)],
        ..Instrument::PLAIN
    },
    Instrument {
        name: "lute",
        attack: 0.003,
        release: 0.16,
        bend: -0.3,
        strum: 0.016,
        partials: &[
            tone(Saw, 1900.0, 0.55).decay(0.45),
            tone(Round, 2500.0, 0.25).ratio(1.003).decay(0.5),
            tone(Saw, 5000.0, 0.35).decay(0.07),
        ],
        ..Instrument::PLAIN
    },
    Instrument {
        name: "pluck",
        attack: 0.003,
        release: 0.06,
        partials: &[
            tone(Square, 1700.0, 0.6).decay(0.25).pan(-0.2),
            tone(Saw, 4500.0, 0.45).ratio(1.003).decay(0.07).pan(0.2),
        ],
        ..Instrument::PLAIN
    },
    // Blown.
    Instrument {
        name: "flute",
        attack: 0.05,
        vibrato: 0.12,
        partials: &[
            tone(Round, 3600.0, 0.65).decay(4.0),
            noise(0.25, 0.03).ratio(2.0).decay(1.5),
            noise(0.5, 0.07).ratio(3.0).decay(0.05),
        ],
        ..Instrument::PLAIN
    },
    Instrument {
        name: "ney",
        attack: 0.07,
        release: 0.1,
        vibrato: 0.2,
        bend: -0.7,
        bend_time: 0.045,
        partials: &[
            tone(Triangle, 4000.0, 0.45).decay(3.5),
            tone(Saw, 2600.0, 0.2).decay(3.5),
            noise(0.3, 0.06).ratio(3.0).decay(1.0),
        ],
        ..Instrument::PLAIN
    },
    Instrument {
        name: "reed",
        attack: 0.03,
        release: 0.06,
        vibrato: 0.07,
        bend: -0.35,
        partials: &[tone(Square, 2600.0, 0.55).decay(3.0), sine(0.05).ratio(2.0).decay(3.0)],
        ..Instrument::PLAIN
    },
    Instrument {
        name: "horn",
        attack: 0.04,
        vibrato: 0.05,
        bend: -0.25,
        partials: &[tone(Saw, 1700.0, 0.45).decay(4.0), tone(Saw, 3200.0, 0.2).decay(0.3)],
        ..Instrument::PLAIN
    },
    Instrument {
        name: "lead",
        attack: 0.008,
        release: 0.06,
        vibrato: 0.14,
        partials: &[
            tone(Square, 3000.0, 0.45).decay(1.8),
            tone(Saw, 3800.0, 0.2).ratio(1.004).decay(0.6),
        ],
        ..Instrument::PLAIN
    },
    // Held. Two partials that are slightly out of tune, one on each side, make a sound wide.
    Instrument {
        name: "glass",
        attack: 0.16,
        release: 0.35,
        vibrato: 0.06,
        partials: &[tone(Triangle, 3000.0, 0.55).decay(5.0), sine(0.12).ratio(2.003).decay(3.0)],
        ..Instrument::PLAIN
    },
    Instrument {
        name: "strings",
        attack: 0.3,
        release: 0.28,
        partials: &[
            tone(Saw, 2000.0, 0.3).ratio(0.9975).pan(-0.8),
            tone(Saw, 2000.0, 0.3).ratio(1.0025).pan(0.8),
        ],
        ..Instrument::PLAIN
    },
    Instrument {
        name: "choir",
        attack: 0.55,
        release: 0.4,
        partials: &[
            tone(Round, 1800.0, 0.35).ratio(0.998).pan(-0.8),
            tone(Triangle, 2400.0, 0.35).ratio(1.002).pan(0.8),
        ],
        ..Instrument::PLAIN
    },
    Instrument {
        name: "organ",
        attack: 0.012,
        release: 0.05,
        partials: &[
            tone(Triangle, 2400.0, 0.45).pan(-0.4),
            tone(Round, 2600.0, 0.25).ratio(2.004).pan(0.5),
        ],
        ..Instrument::PLAIN
    },
    // Basses. Their upper harmonics carry the line on small speakers.
    Instrument {
        name: "upright",
        attack: 0.007,
        release: 0.06,
        partials: &[tone(Round, 900.0, 0.7).decay(1.0), tone(Saw, 1000.0, 0.35).decay(0.25)],
        ..Instrument::PLAIN
    },
    Instrument {
        name: "bowed",
        attack: 0.09,
        release: 0.16,
        partials: &[tone(Saw, 600.0, 0.55).decay(4.0)],
        ..Instrument::PLAIN
    },
    Instrument {
        name: "synth-bass",
        attack: 0.005,
        release: 0.035,
        partials: &[tone(Saw, 650.0, 0.6).decay(0.9), tone(Saw, 1800.0, 0.35).decay(0.07)],
        ..Instrument::PLAIN
    },
];
