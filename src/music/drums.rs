//! The drums. Each rings for as long as it will, whatever the length of its note.

use super::{
    instrument::{Instrument, Partial, noise, sine},
    key::Pitch,
};

const fn drum(name: &'static str, pitch: Pitch, partials: &'static [Partial]) -> Instrument {
    let release = f32::INFINITY;
    Instrument { name, attack: 0.002, release, drum: Some(pitch), partials, ..Instrument::PLAIN }
}

pub(super) const ALL: &[Instrument] = &[
    Instrument {
        bend: 19.0,
        bend_time: 0.022,
        ..drum("kick", 33, &[sine(1.2).decay(0.085), sine(0.2).ratio(2.3).decay(0.025)])
    },
    Instrument {
        bend: 4.0,
        ..drum(
            "tom",
            45,
            &[
                sine(1.1).decay(0.13),
                sine(0.3).ratio(1.6).decay(0.07),
                noise(1.0, 0.2).ratio(6.0).decay(0.015),
            ],
        )
    },
    drum(
        "tek",
        76,
        &[
            sine(0.5).decay(0.025),
            sine(0.3).ratio(1.6).decay(0.018),
            noise(0.6, 0.5).ratio(4.0).decay(0.018),
        ],
    ),
    drum(
        "snare",
        54,
        &[
            sine(0.55).decay(0.04),
            noise(1.1, 0.6).ratio(11.0).decay(0.06).pan(-0.2),
            noise(0.8, 0.3).ratio(22.0).decay(0.045).pan(0.2),
        ],
    ),
    drum("block", 79, &[sine(0.9).decay(0.022), sine(0.3).ratio(2.6).decay(0.01)]),
    drum("hat", 117, &[noise(0.45, 0.7).decay(0.02)]),
    Instrument { attack: 0.012, ..drum("brush", 102, &[noise(1.0, 0.6).decay(0.075)]) },
    Instrument { attack: 0.016, ..drum("shaker", 112, &[noise(0.5, 0.8).decay(0.028)]) },
    drum(
        "jingle",
        112,
        &[noise(0.08, 0.4).decay(0.08).pan(-0.2), noise(0.08, 0.3).ratio(1.37).decay(0.1).pan(0.2)],
    ),
    drum(
        "anvil",
        77,
        &[
            sine(0.5).decay(0.16),
            sine(0.4).ratio(2.76).decay(0.1),
            sine(0.2).ratio(4.07).decay(0.06),
            noise(0.6, 0.3).ratio(5.0).decay(0.01),
        ],
    ),
    Instrument { bend: -6.0, bend_time: 0.008, ..drum("drip", 83, &[sine(0.9).decay(0.04)]) },
    // A rolled cymbal, or wind, or steam.
    Instrument {
        attack: 0.9,
        ..drum(
            "swell",
            103,
            &[noise(0.7, 1.5).decay(0.6).pan(-0.7), noise(0.7, 1.5).ratio(1.2).decay(0.6).pan(0.7)],
        )
    },
];
