//! What stands on the board before play.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Cell, Direction, Directions};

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

/// Something that a level puts on a cell, and that play can take away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Piece {
    Food,
    /// Food that is guarded on these sides.
    Guarded(Directions),
    Crate,
    Mark,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlacedPiece {
    pub cell: Cell,
    pub piece: Piece,
}
