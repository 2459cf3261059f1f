//! The three medals, and what a game asks for each.

use std::fmt;

use bevy::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// From 1 to 3. Each medal includes those below it, so this is also how many it counts for.
    pub fn rank(self) -> u64 {
        self as u64 + 1
    }

    pub fn of_rank(rank: u64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| medal.rank() <= rank)
    }

    /// The next to try for.
    pub fn after(held: Option<Self>) -> Option<Self> {
        Self::ALL.into_iter().find(|&medal| Some(medal) > held)
    }
}

impl fmt::Display for Medal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["bronze", "silver", "gold"][*self as usize])
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    Apples,
    Points,
}

/// On the entity of a game that one person plays, they are shown beside it and earn its medal.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Targets {
    pub unit: Unit,
    /// For bronze, silver and gold, rising.
    pub marks: [u64; 3],
}

impl Targets {
    pub fn mark(self, medal: Medal) -> u64 {
        self.marks[medal as usize]
    }

    /// The best that so many apples or points reach.
    pub fn medal_for(self, amount: u64) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| self.mark(medal) <= amount)
    }

    /// A game that is too slow stops at bronze.
    pub fn medal_at_speed(self, amount: u64, is_too_slow: bool) -> Option<Medal> {
        self.medal_for(amount).min(Some(if is_too_slow { Medal::Bronze } else { Medal::Gold }))
    }

    /// Whichever of the two counts.
    pub fn amount(self, apples: u32, points: u64) -> u64 {
        match self.unit {
            Unit::Apples => apples.into(),
            Unit::Points => points,
        }
    }

    /// From 0 to 1, along a track on which the three medals are evenly spaced.
    pub fn part_of_track(self, amount: u64) -> f32 {
        let [bronze, silver, gold] = self.marks;
        let leg = |from: u64, to: u64| match amount >= to {
            true => 1.0,
            false => amount.saturating_sub(from) as f32 / to.saturating_sub(from).max(1) as f32,
        };
        (leg(0, bronze) + leg(bronze, silver) + leg(silver, gold)) / 3.0
    }
}
