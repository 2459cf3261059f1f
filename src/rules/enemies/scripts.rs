//! Each boss as data: its figures, and the acts that it repeats.

use self::{Act::*, Aim::*, Goal::*, Shape::*};
use super::{Boss, body::CELL};

pub(crate) struct Script {
    /// Bites of its tail that beat it.
    pub bites: u32,
    pub(super) length: usize,
    /// Before the first bite. Each adds a twelfth of a cell a step, up to the player's pace.
    pub(super) pace: u32,
    /// The steps until it tires, if no apple is eaten.
    pub(super) stamina: u32,
    pub(super) weakness: Weakness,
    /// The steps that a rest lasts beyond the player's distance from the tail.
    pub(super) rest: u32,
    /// What it throws and sows.
    pub debris: DebrisKind,
    /// Each is played once it has been bitten that many times.
    pub(super) acts: &'static [(u32, Act)],
}

/// What lays a boss open to a bite.
#[derive(Clone, Copy, PartialEq, Hash)]
pub(super) enum Weakness {
    /// Once tired, it sleeps.
    Naps,
    /// Once tired, it cannot stop a charge short of the wall.
    Walls,
    /// It does not tire, but runs into a gate that shuts on its route.
    Gates,
}

/// It has a bearing on looks only.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DebrisKind {
    Thorn,
    Sand,
    Venom,
    Ice,
    Slag,
    Crystal,
}

#[derive(Clone, Copy)]
pub(super) enum Act {
    /// It goes this many cells toward a goal.
    Walk(Goal, u32),
    /// It laps the board for `cells`, and its tail leaves debris on one cell in `every`.
    Sow { cells: u32, every: u32 },
    /// Debris lands on marked cells.
    Throw(Shape, Aim),
    /// It marks the lane from its head that comes nearest to the aim, and dashes along it.
    Charge(Aim),
    /// It dives, marks a line across the board through the aim, and comes up along it.
    Burrow(Aim),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    /// Round the board, clockwise.
    Lap,
    Chase(Aim),
    /// To the aim's row or column, where the walk ends early.
    LineUp(Aim),
    /// Through each open gate in turn.
    Gates,
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub(crate) enum Aim {
    /// Where the player will be when the warning ends, by going straight on.
    Player,
    /// The food, which is where the player wants to be.
    Food,
}

#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// A cell and its four neighbours.
    Cross,
    /// Three cells by three.
    Patch,
    /// This many single cells, round about.
    Scatter(u32),
    /// Seven cells in a line, across the player's way.
    Fence,
    /// A square of seven by seven, with one opening.
    Crown,
}

impl Boss {
    pub(crate) fn script(self) -> &'static Script {
        match self {
            Self::Bramble => &BRAMBLE,
            Self::Sidewinder => &SIDEWINDER,
            Self::Spitter => &SPITTER,
            Self::Charger => &CHARGER,
            Self::Ironback => &IRONBACK,
            Self::King => &KING,
        }
    }
}

const BRAMBLE: Script = Script {
    bites: 3,
    length: 7,
    pace: CELL / 2,
    stamina: 330,
    weakness: Weakness::Naps,
    rest: 28,
    debris: DebrisKind::Thorn,
    acts: &[
        (2, Sow { cells: 4, every: 3 }),
        (2, Throw(Fence, Player)),
        (0, Sow { cells: 8, every: 4 }),
        (1, Throw(Scatter(4), Food)),
    ],
};

const SIDEWINDER: Script = Script {
    bites: 4,
    length: 8,
    pace: CELL * 2 / 3,
    stamina: 290,
    weakness: Weakness::Naps,
    rest: 24,
    debris: DebrisKind::Sand,
    acts: &[
        (0, Walk(Chase(Food), 4)),
        (0, Burrow(Player)),
        (1, Burrow(Food)),
        (2, Throw(Scatter(5), Player)),
        (3, Burrow(Player)),
    ],
};

const SPITTER: Script = Script {
    bites: 4,
    length: 8,
    pace: CELL * 7 / 12,
    stamina: 250,
    weakness: Weakness::Naps,
    rest: 22,
    debris: DebrisKind::Venom,
    acts: &[
        (0, Walk(Lap, 5)),
        (0, Throw(Patch, Player)),
        (2, Throw(Cross, Player)),
        (0, Walk(Lap, 5)),
        (0, Throw(Cross, Player)),
        (1, Throw(Scatter(5), Food)),
        (3, Throw(Patch, Player)),
    ],
};

const CHARGER: Script = Script {
    bites: 4,
    length: 7,
    pace: CELL * 3 / 4,
    stamina: 230,
    weakness: Weakness::Walls,
    rest: 20,
    debris: DebrisKind::Ice,
    acts: &[
        (0, Walk(LineUp(Food), 10)),
        (0, Charge(Food)),
        (1, Throw(Scatter(5), Player)),
        (0, Walk(LineUp(Player), 6)),
        (0, Charge(Player)),
        (2, Charge(Player)),
        (3, Throw(Scatter(7), Player)),
    ],
};

const IRONBACK: Script = Script {
    bites: 5,
    length: 9,
    pace: CELL * 2 / 3,
    stamina: 250,
    weakness: Weakness::Gates,
    rest: 20,
    debris: DebrisKind::Slag,
    acts: &[
        (1, Throw(Scatter(6), Player)),
        (1, Walk(Chase(Player), 12)),
        (2, Throw(Fence, Player)),
        (3, Throw(Patch, Player)),
        (0, Walk(Gates, 30)),
        (0, Throw(Cross, Player)),
        (4, Throw(Fence, Player)),
        (0, Walk(Gates, 30)),
    ],
};

const KING: Script = Script {
    bites: 5,
    length: 10,
    pace: CELL * 3 / 4,
    stamina: 230,
    weakness: Weakness::Naps,
    rest: 18,
    debris: DebrisKind::Crystal,
    acts: &[
        (0, Walk(Chase(Player), 7)),
        (0, Throw(Crown, Player)),
        (4, Charge(Player)),
        (3, Throw(Patch, Player)),
        (2, Burrow(Player)),
        (1, Sow { cells: 9, every: 3 }),
        (0, Walk(Chase(Food), 8)),
        (3, Throw(Cross, Player)),
    ],
};
