//! The awards at the end of a match, which give those who lost something to talk about.

use std::fmt;

use crate::rules::party::Tally;

const MOST_HONOURS: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Honour {
    Hunter,
    Glutton,
    Collector,
    Giant,
    Knot,
    Daredevil,
}

impl Honour {
    /// In the order in which they are given.
    pub const ALL: [Self; 6] =
        [Self::Hunter, Self::Glutton, Self::Knot, Self::Collector, Self::Giant, Self::Daredevil];

    /// What it is given for.
    pub fn figure(self, tally: &Tally) -> u32 {
        match self {
            Self::Hunter => tally.knockouts,
            Self::Glutton => tally.apples,
            Self::Collector => tally.pickups,
            Self::Giant => tally.longest,
            Self::Knot => tally.tangles,
            Self::Daredevil => tally.crashes,
        }
    }
}

impl fmt::Display for Honour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            ["hunter", "glutton", "collector", "giant", "knot", "daredevil"][*self as usize],
        )
    }
}

/// Each with the seat that has most of its figure, alone. Nobody has a second while another who
/// has earned one has none.
pub(crate) fn honours(tallies: &[Tally]) -> Vec<(Honour, usize)> {
    let winner = |honour: Honour| {
        let most =
            tallies.iter().map(|tally| honour.figure(tally)).max().filter(|&most| most > 0)?;
        let mut best = (0..tallies.len()).filter(|&seat| honour.figure(&tallies[seat]) == most);
        best.next().filter(|_| best.next().is_none()).map(|seat| (honour, seat))
    };
    let earned = Vec::from_iter(Honour::ALL.into_iter().filter_map(winner));
    let mut order = Vec::from_iter(0..earned.len());
    order.sort_by_key(|&place| earned[..place].iter().filter(|it| it.1 == earned[place].1).count());
    order.into_iter().take(MOST_HONOURS).map(|place| earned[place]).collect()
}
