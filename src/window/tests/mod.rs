//! The whole interface, laid out by Bevy but with no display or GPU.

mod campaign;
mod collection;
mod daily;
mod devices;
mod editing;
mod fit;
mod harness;
mod inputs;
mod inspection;
mod journeys;
mod languages;
mod mashing;
mod menus;
mod monitors;
mod music;
mod puzzles;
mod reader;
mod results;
mod rush;
mod schedules;
mod sharing;
mod strokes;
mod twists;
mod typing;
mod versus;
mod watching;
