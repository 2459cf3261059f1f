//! What stands on the board before play.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Biome, Cell, Direction, Directions, Objective};

/// Walls and starts. The default is an open board with one snake on the middle row.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Level {
    /// What it is called. It has no bearing on play.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// Wall cells inside the board.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub walls: Vec<Cell>,
    /// One for each snake. With none, one snake starts on the middle row, heading right.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub starts: Vec<Start>,
    /// Each cell of each portal.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub portals: Vec<Portal>,
    /// Eating this many foods wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) pieces: Vec<PlacedPiece>,
    /// Any but a number of foods, which is stored as the [`goal`](Self::goal).
    #[serde(rename = "objective", skip_serializing_if = "Option::is_none")]
    pub(crate) other_objective: Option<Objective>,
    #[serde(rename = "world", skip_serializing_if = "Option::is_none")]
    pub(crate) biome: Option<Biome>,
}

impl Level {
    /// With none, the game is won by filling the board.
    pub(crate) fn objective(&self) -> Option<Objective> {
        let stated = self.goal.map(Objective::Foods).or(self.other_objective);
        stated.or_else(|| self.has(Piece::Exit).then_some(Objective::Exit))
    }

    pub(crate) fn set_objective(&mut self, objective: Option<Objective>) {
        (self.goal, self.other_objective) = match objective {
            Some(Objective::Foods(foods)) => (Some(foods), None),
            other => (None, other),
        };
    }

    /// Whether food comes when its own is gone.
    pub(crate) fn has_random_food(&self) -> bool {
        !matches!(self.objective(), Some(Objective::AllFood | Objective::Exit | Objective::Puzzle))
    }

    pub(crate) fn is_puzzle(&self) -> bool {
        self.objective() == Some(Objective::Puzzle)
    }

    pub(crate) fn has(&self, piece: Piece) -> bool {
        self.has_any(|it| it == piece)
    }

    pub(crate) fn has_any(&self, test: impl Fn(Piece) -> bool) -> bool {
        self.pieces.iter().any(|placed| test(placed.piece))
    }

    /// The foods that it places, with those that come of crates on marks.
    pub(crate) fn food_count(&self) -> u32 {
        let count =
            |test: fn(Piece) -> bool| self.pieces.iter().filter(|it| test(it.piece)).count();
        let crates = count(|it| it == Piece::Crate).min(count(|it| it == Piece::Mark));
        let is_food = |it| matches!(it, Piece::Food | Piece::Guarded(_) | Piece::Numbered(_));
        (count(is_food) + crates) as u32
    }
}

/// Where a snake's head begins. Its body lies straight behind, and what has no room there
/// unrolls as it moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Start {
    /// The head's cell.
    pub cell: Cell,
    /// The way it faces.
    pub heading: Direction,
}

/// One cell of a portal, in a [`Level`] and as an entity.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Portal {
    /// Where it is.
    pub cell: Cell,
    /// Where it leads. If that is a portal too, the head comes out beyond it, going the same way.
    /// With none, it leads to a safe place picked by the game's seed.
    pub to: Option<Cell>,
    /// Portals that belong together have one mark, and are drawn alike.
    pub mark: u8,
}

impl Portal {
    /// One way. A pair is two of these.
    pub fn new(cell: Cell, to: Option<Cell>, mark: u8) -> Self {
        Self { cell, to, mark }
    }
}

/// Something that a level puts on a cell, apart from walls and portals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Piece {
    Food,
    /// Food that is guarded on these sides.
    Guarded(Directions),
    Crate,
    Mark,
    Poison,
    Exit,
    /// Food that is eaten in order, from 1 to [`Piece::MOST_NUMBERED`].
    Numbered(u8),
    Key(KeyColour),
    Door(KeyColour),
    Arrow(Direction),
    Hurdle,
    Switch,
    Plate,
    Gate {
        is_open: bool,
    },
    /// It sets off this way. A file has letters for right and down.
    Patrol(Direction),
    /// The head of the rival or the boss.
    Enemy,
}

impl Piece {
    pub const MOST_NUMBERED: u8 = 9;
}

/// Which keys open which doors. A theme chooses the colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum KeyColour {
    First,
    Second,
    Third,
}

impl KeyColour {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlacedPiece {
    pub cell: Cell,
    pub piece: Piece,
}
