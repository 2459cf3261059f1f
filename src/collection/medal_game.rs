//! The games that have medals of their own, with their targets from `assets/medals.toml`.

use std::{collections::BTreeMap, fmt, sync::LazyLock};

use super::{Medal, Targets, Unit};
use crate::{
    levels,
    rules::{Mode, Rules, Setup, Speed, Twist},
};

/// By kind, and then by name.
type Marks = BTreeMap<String, BTreeMap<String, [u64; 3]>>;

static MARKS: LazyLock<Marks> = LazyLock::new(|| {
    toml_edit::de::from_str(include_str!("../../assets/medals.toml")).expect("a test reads it")
});

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MedalGame {
    Mode(Mode),
    /// Alone, on Classic.
    Twist(Twist),
    /// By its place in [`levels::mazes`].
    Maze(usize),
}

impl MedalGame {
    pub fn twists() -> impl Iterator<Item = Self> {
        Twist::ALL.iter().copied().map(Self::Twist)
    }

    pub fn mazes() -> impl Iterator<Item = Self> {
        (0..levels::mazes().len()).map(Self::Maze)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Mode::ALL.iter().copied().map(Self::Mode).chain(Self::twists()).chain(Self::mazes())
    }

    /// The only one that a game with these rules, on a level of this name, can be.
    pub fn candidate(rules: &Rules, level: Option<&str>) -> Option<Self> {
        match (level, rules.twists.iter().next()) {
            (Some(name), _) => {
                levels::mazes().iter().position(|maze| maze.name() == name).map(Self::Maze)
            }
            (None, Some(twist)) => Some(Self::Twist(twist)),
            (None, None) => Mode::of(rules).map(Self::Mode),
        }
    }

    /// At its own speed.
    pub fn setup(self) -> Setup {
        match self {
            Self::Mode(mode) => Setup::new(mode.rules(), 0),
            Self::Twist(twist) => {
                let mut rules = Mode::Classic.rules();
                rules.twists.set(twist, true);
                Setup::new(rules, 0)
            }
            Self::Maze(place) => levels::mazes()[place].setup(0),
        }
    }

    pub fn targets(self) -> Targets {
        let is_in_points = matches!(self, Self::Mode(Mode::Arcade | Mode::Rush));
        let unit = if is_in_points { Unit::Points } else { Unit::Apples };
        let marks = MARKS.get(self.kind()).and_then(|kind| kind.get(&self.name()));
        Targets { unit, marks: *marks.expect("a test finds a row for each") }
    }

    /// The speed that silver and gold take, if this one is too slow for them. Rush is against the
    /// clock, so a slow snake has no advantage there.
    pub fn speed_lacking(self, speed: Speed) -> Option<Speed> {
        let own = self.setup().rules.speed;
        (self != Self::Mode(Mode::Rush) && speed.number() < own.number()).then_some(own)
    }

    /// What so many apples or points earn at this speed.
    pub fn medal_for(self, amount: u64, speed: Speed) -> Option<Medal> {
        self.targets().medal_at_speed(amount, self.speed_lacking(speed).is_some())
    }

    fn kind(self) -> &'static str {
        match self {
            Self::Mode(_) => "mode",
            Self::Twist(_) => "twist",
            Self::Maze(_) => "maze",
        }
    }

    fn name(self) -> String {
        match self {
            Self::Mode(mode) => mode.to_string(),
            Self::Twist(twist) => twist.to_string(),
            Self::Maze(place) => levels::mazes()[place].name().to_lowercase(),
        }
    }
}

/// As in files: `twist.feast`.
impl fmt::Display for MedalGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.kind(), self.name())
    }
}
