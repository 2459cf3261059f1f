//! Modes are data: each is a preset of [`Rules`].

use std::{fmt, str::FromStr};

use super::{BoardSize, BonusRule, Edges, ParseError, Rules, Scoring, Speed, Twists};
use crate::locale::phrase;

/// A named set of rules.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// A walled 17x15 board and a point a food.
    #[default]
    Classic,
    /// A large board, where food loses value and the pace rises.
    Arcade,
    /// A small wrapping board, after the phone game.
    Pocket,
    /// Three minutes of trails, chains and perks.
    Rush,
}

impl Mode {
    /// Every mode, in menu order.
    pub const ALL: &[Self] = &[Self::Classic, Self::Arcade, Self::Pocket, Self::Rush];

    /// The rules it stands for.
    pub fn rules(self) -> Rules {
        match self {
            Self::Classic => Rules {
                size: BoardSize::new(17, 15),
                length: 4,
                edges: Edges::Solid,
                speed: Speed::nearest(6),
                speed_up: 0,
                scoring: Scoring::Count,
                bonus: None,
                twists: Twists::default(),
            },
            Self::Arcade => Rules {
                size: BoardSize::new(25, 25),
                length: 5,
                edges: Edges::Solid,
                speed: Speed::nearest(7),
                speed_up: 1,
                scoring: Scoring::Decay,
                bonus: Some(BonusRule::ARCADE),
                twists: Twists::default(),
            },
            Self::Pocket => Rules {
                size: BoardSize::new(20, 11),
                length: 7,
                edges: Edges::Wrap,
                speed: Speed::nearest(5),
                speed_up: 0,
                scoring: Scoring::Level,
                bonus: Some(BonusRule::POCKET),
                twists: Twists::default(),
            },
            Self::Rush => Rules {
                size: BoardSize::new(21, 19),
                length: 5,
                edges: Edges::Solid,
                speed: Speed::nearest(6),
                speed_up: 0,
                scoring: Scoring::Rush,
                bonus: None,
                twists: Twists::default(),
            },
        }
    }

    /// The mode that has these rules, at whatever speed. Other rules are a custom game.
    pub fn of(rules: &Rules) -> Option<Self> {
        let speed = rules.speed;
        let matches = |mode: &Self| *rules == Rules { speed, ..mode.rules() };
        Self::ALL.iter().copied().find(matches)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Mode::default().rules()
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Classic => "classic",
            Self::Arcade => "arcade",
            Self::Pocket => "pocket",
            Self::Rush => "rush",
        })
    }
}

impl FromStr for Mode {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        crate::text::find_named(Self::ALL.iter().copied(), text)
            .ok_or_else(|| ParseError::new(text, phrase!("error-not-mode")))
    }
}
