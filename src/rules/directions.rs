//! A set of directions.

use serde::{Deserialize, Serialize};

use super::Direction;

/// Any of the four directions, or the sides of a cell that face them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Direction>", into = "Vec<Direction>")]
pub struct Directions(u8);

impl Directions {
    /// Whether this is one of them.
    pub fn contains(self, direction: Direction) -> bool {
        self.0 & 1 << direction as u8 != 0
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Clockwise from up.
    pub fn iter(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&direction| self.contains(direction))
    }

    pub(crate) fn insert(&mut self, direction: Direction) {
        self.0 |= 1 << direction as u8;
    }

    /// Those that pass the test.
    pub(crate) fn such_that(test: impl Fn(Direction) -> bool) -> Self {
        Direction::ALL.into_iter().filter(|&direction| test(direction)).collect()
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        let mut set = Self::default();
        directions.into_iter().for_each(|direction| set.insert(direction));
        set
    }
}

impl From<Vec<Direction>> for Directions {
    fn from(directions: Vec<Direction>) -> Self {
        Self::from_iter(directions)
    }
}

impl From<Directions> for Vec<Direction> {
    fn from(directions: Directions) -> Self {
        directions.iter().collect()
    }
}
