//! What a demo can be about, and the script for each. A twist's script is in its drawing file.

use crate::{
    art::{self, DemoScript},
    rules::{BonusRule, Mode, Twist},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    Eating,
    /// A quick U-turn.
    Turning,
    Crashing,
    Wrapping,
    Bonus,
    /// A level's pair of portals.
    Portals,
    Mode(Mode),
    Twist(Twist),
    Campaign,
    Versus,
}

impl Topic {
    pub(super) fn script(self) -> DemoScript {
        match self {
            Self::Eating => EATING,
            Self::Turning => TURNING,
            Self::Crashing => CRASHING,
            Self::Wrapping => WRAPPING,
            Self::Bonus => BONUS,
            Self::Portals => PORTALS,
            Self::Mode(Mode::Classic) => CLASSIC,
            Self::Mode(Mode::Arcade) => ARCADE,
            Self::Mode(Mode::Pocket) => POCKET,
            Self::Mode(Mode::Rush) => RUSH,
            Self::Twist(twist) => art::twist_demo(twist),
            Self::Campaign => CAMPAIGN,
            Self::Versus => VERSUS,
        }
    }
}

#[rustfmt::skip]
const EATING: DemoScript = DemoScript {
    header: "length: 4",
    board: &[
        "...d...",
        "...>.a.",
        ".......",
        "..c..b.",
    ],
    moves: &["|R|RDDLLLLU"],
    ..DemoScript::DEFAULT
};

#[rustfmt::skip]
const TURNING: DemoScript = DemoScript {
    header: "length: 7\nspeed: 4",
    board: &[
        ".......",
        ".......",
        ".a.....",
        "..<....",
    ],
    moves: &["LLUU|RRRRRDLL|LLDRRR"],
    ..DemoScript::DEFAULT
};

#[rustfmt::skip]
const CRASHING: DemoScript = DemoScript {
    header: "length: 4",
    board: &[
        ".....#.",
        ".....#a",
        ".....#.",
        "...<...",
    ],
    moves: &["|LLUURRRR|"],
    shows_edge: true,
    ..DemoScript::DEFAULT
};

#[rustfmt::skip]
const WRAPPING: DemoScript = DemoScript {
    header: "length: 5\nedges: wrap",
    board: &[
        ".......",
        "....>..",
        "..a....",
        ".....b.",
    ],
    moves: &["|RRRR|RDDDRR"],
    shows_edge: true,
    ..DemoScript::DEFAULT
};

#[rustfmt::skip]
const BONUS: DemoScript = DemoScript {
    header: "length: 3",
    board: &[
        ".......",
        ".......",
        ".......",
        "..>a...",
    ],
    moves: &["|RRRUUL|LLLD"],
    seed: 23,
    bonus: Some(BonusRule { every: 1, steps: 14, ..BonusRule::ARCADE }),
    ..DemoScript::DEFAULT
};

#[rustfmt::skip]
const PORTALS: DemoScript = DemoScript {
    header: "length: 6",
    board: &[
        "........",
        "....1...",
        "......a.",
        "...1....",
        "..<.....",
    ],
    moves: &["|LUUURRRR|RUUU"],
    ..DemoScript::DEFAULT
};

#[rustfmt::skip]
const CLASSIC: DemoScript = DemoScript {
    header: "length: 8\nspeed: 4",
    board: &[
        ".c..a..",
        ".......",
        "......b",
        ".<.....",
    ],
    moves: &["LU|URRDDRRU|UURRDDD"],
    shows_edge: true,
    ..DemoScript::DEFAULT
};

#[rustfmt::skip]
const ARCADE: DemoScript = DemoScript {
    header: "mode: arcade\nlength: 7\nspeed: 6",
    board: &[
        ".......d..",
        "..........",
        "........b.",
        "..........",
        "......>a..",
        ".c........",
    ],
    moves: &["|RRUUULLLDL|LLLDDDRRRR"],
    seed: 8,
    bonus: Some(BonusRule { every: 2, steps: 24, ..BonusRule::ARCADE }),
    ..DemoScript::DEFAULT
};

#[rustfmt::skip]
const POCKET: DemoScript = DemoScript {
    header: "mode: pocket\nlength: 9\nspeed: 4",
    board: &[
        "........",
        ".a......",
        "...c....",
        "......>.",
        ".....b..",
    ],
    moves: &["UU|RRRRUUR|RRUUU"],
    shows_edge: true,
    ..DemoScript::DEFAULT
};

/// It has a multiplier by the time that it is seen.
#[rustfmt::skip]
const RUSH: DemoScript = DemoScript {
    header: "mode: rush\nlength: 5\nspeed: 4",
    board: &[
        "..........",
        "..........",
        "..........",
        "..........",
        "..........",
        "....>.....",
    ],
    moves: &["UURRRUUULLLLDDDLLDRRRRRRRULLDLLLLURRRUUULLLDDDDLDRRRUURRRDLLL|LLLUUUURR|RRRRRDDDLL"],
    ..DemoScript::DEFAULT
};

#[rustfmt::skip]
const CAMPAIGN: DemoScript = DemoScript {
    header: "length: 4\ngoal: 2",
    board: &[
        ".##a...",
        "..#.#..",
        "..#.#b.",
        "v...###",
    ],
    moves: &["|RRRU|UURRDD"],
    ..DemoScript::DEFAULT
};

#[rustfmt::skip]
const VERSUS: DemoScript = DemoScript {
    header: "length: 4",
    board: &[
        "^...a..",
        ".......",
        ".......",
        "......v",
    ],
    moves: &["|RDRR|RU", "|LULL|LU"],
    ..DemoScript::DEFAULT
};
