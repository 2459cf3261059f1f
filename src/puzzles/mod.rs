//! Puzzles, which are levels with `goal: puzzle`: there is no clock, and a move that would be fatal
//! cannot be made. [`solve`] finds the shortest solution of one.

mod attempt;
mod estimate;
mod hint;
mod history;
mod moves;
mod path_tree;
mod position;
mod search;
#[cfg(test)]
mod shipped_tests;
mod solve;
#[cfg(test)]
mod tests;

pub use solve::{POSITION_LIMIT, Solution, SolveError, solve};

pub(crate) use attempt::Attempt;
pub(crate) use hint::{Advice, advise};
pub(crate) use history::Entry;
