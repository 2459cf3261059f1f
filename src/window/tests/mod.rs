//! The whole interface, laid out by Bevy but with no display or GPU.

mod devices;
mod editing;
mod fit;
mod harness;
mod journeys;
mod mashing;
mod monitors;
mod watching;
