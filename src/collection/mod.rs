//! Medals, feats, and the looks that they unlock. Nothing here changes a game, or touches the disk.

mod earned;
mod feat;
mod goal;
mod medal;
mod medal_game;
mod reward;
mod stat;
mod tally;
#[cfg(test)]
mod tests;

pub(crate) use earned::{Award, Earned, Edit, MedalSlot};
pub(crate) use feat::{FEATS, Feat};
pub(crate) use goal::{Goal, Measure};
pub(crate) use medal::{Medal, Targets, Unit};
pub(crate) use medal_game::MedalGame;
pub(crate) use reward::{REWARDS, Reward};
pub(crate) use stat::{Stat, Stats};
pub(crate) use tally::tally_moves;
