//! The perks. Each acts in the file of the rule that it bends.

use bevy::prelude::*;

macro_rules! perks {
    ($($(#[$doc:meta])* $perk:ident = $name:literal,)*) => {
        /// On a piece, it is on offer.
        #[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub(crate) enum Perk {
            $($(#[$doc])* $perk,)*
        }

        impl Perk {
            pub const ALL: &[Self] = &[$(Self::$perk),*];

            /// As the catalogue has it.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$perk => $name,)*
                }
            }
        }
    };
}

// Offers are drawn from this list, so stored games depend on it.
perks! {
    /// The meter drains more slowly.
    SlowBurn = "slow-burn",
    /// The multiplier climbs twice as fast, and the meter drains faster.
    HotStreak = "hot-streak",
    /// Quicker steps, and more points.
    Turbo = "turbo",
    /// Slower steps, and a few more points.
    Cruise = "cruise",
    /// The snake is halved, and grows to only half its usual limit.
    Diet = "diet",
    /// Twice the growth, and points for length.
    Heavyweight = "heavyweight",
    /// Two crashes are free.
    Helmet = "helmet",
    /// To bite the body only cuts it there.
    Scissors = "scissors",
    /// Walls and edges turn the snake aside.
    Bumpers = "bumpers",
    /// Grazes are worth more, and hold the meter.
    Daredevil = "daredevil",
    /// A trail's last apple is worth triple.
    Cherry = "cherry",
    /// Trails are longer, and further away.
    LongTrails = "long-trails",
    /// Two trails at once.
    TwinTrails = "twin-trails",
    /// Trails begin near the head.
    NextDoor = "next-door",
    /// Each clean line adds time.
    Overtime = "overtime",
    /// An apple on a turn is worth double.
    Cornering = "cornering",
    /// More points, and a crash costs more time.
    AllIn = "all-in",
    /// A line outlasts a few steps with no apple.
    LooseLine = "loose-line",
}

impl Perk {
    /// How many percent it adds to all points, for a snake of this length.
    pub(super) fn boost(self, length: usize) -> u32 {
        match self {
            Self::Turbo => 20,
            Self::Cruise => 10,
            Self::AllIn => 25,
            Self::Heavyweight => length as u32,
            _ => 0,
        }
    }
}
