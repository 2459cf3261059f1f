//! The game in a headless `App`, driven by real input messages.

mod clock;
mod harness;
mod model;
mod pads;
mod phases;
mod properties;
mod rules;
mod schedules;
mod snake_game;
mod steering;
