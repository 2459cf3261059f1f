//! A match, apart from how it is played: its rules and arenas, who takes part, and its honours.

mod arena;
mod honours;
mod lobby;
mod match_rules;
mod seat;
mod series;
#[cfg(test)]
mod tests;

pub use arena::Arena;
pub(crate) use honours::honours;
pub(crate) use lobby::Lobby;
pub(crate) use match_rules::RoundNumber;
pub use match_rules::{MatchError, MatchMode, MatchRules};
pub use seat::Controller;
pub(crate) use seat::LobbySeat;
pub use series::{Series, SeriesRound};
