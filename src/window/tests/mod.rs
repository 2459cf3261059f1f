//! The whole interface, laid out by Bevy but with no display or GPU.

mod editing;
mod fit;
mod harness;
mod journeys;
mod mashing;
