//! The game in a headless `App`, driven by real input messages.

mod autopilot;
mod clock;
mod durability;
mod harness;
mod keeping;
mod levels;
mod model;
mod pads;
mod phases;
mod players;
mod properties;
mod replays;
mod rules;
mod schedules;
mod snake_game;
mod steering;
mod twists;
mod versus;
