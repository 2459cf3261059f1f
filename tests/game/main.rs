//! The game in a headless `App`, driven by real input messages.

mod autopilot;
mod clock;
mod copies;
mod durability;
mod endless;
mod harness;
mod keeping;
mod levels;
mod model;
mod pads;
mod pasted;
mod phases;
mod players;
mod properties;
mod replays;
mod rules;
mod schedules;
mod score_file;
mod snake_game;
mod steering;
mod twists;
mod typed_levels;
mod versus;
