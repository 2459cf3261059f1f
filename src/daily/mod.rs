//! The day's game, the same for everyone with no network.

mod challenge;
mod day_rng;
mod eras;
mod first_era;
mod second_era;
#[cfg(test)]
mod tests;
mod title;

pub use challenge::DailyChallenge;
pub(crate) use eras::{FIRST_DAY, game_of};
pub(crate) use title::title;
