//! What a feat or a look asks for.

use super::Stat;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Measure {
    Stat(Stat),
    Feats,
    /// Of modes, twists and mazes. A gold counts as three.
    Medals,
    Golds,
    ModesWithMedal,
    TwistsWithMedal,
    MazesWithMedal,
    DailyGolds,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Goal {
    pub measure: Measure,
    pub amount: u64,
}
