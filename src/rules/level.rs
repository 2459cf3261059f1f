//! What stands on the board before play: walls, and where snakes start.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Cell, Direction, Portal, index::Solid};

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

/// A wall, inside the board or part of the ring around it.
#[derive(Component, Debug, Clone, Copy)]
#[require(Solid)]
#[non_exhaustive]
pub struct Wall;
