//! The synthesiser: tunes from `assets/music/`, and sound effects in their keys.
//!
//! It only computes samples, and uses nothing but `std`. The window chooses what is played, and
//! sends it to a device.

mod arrange;
mod bars;
mod clip;
mod composition;
mod drums;
mod effects;
mod fader;
mod instrument;
mod instruments;
mod key;
mod measure;
mod oscillator;
mod parse;
mod player;
mod room;
mod sequencer;
#[cfg(test)]
mod tests;
mod tune;
mod wave;

pub use clip::Clip;
pub use composition::Layers;
pub use effects::Sound;
pub use key::Key;
pub use measure::AudioBuffer;
pub use player::{Cue, MusicPlayer};
pub use tune::Tune;

/// A sample for the left speaker, and one for the right.
pub type Frame = [f32; 2];

/// Notes begin, and envelopes are worked out, once in this many frames.
pub const BLOCK: usize = 64;
