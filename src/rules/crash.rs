//! How a snake dies.

use std::fmt;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Cell, Direction};

/// How a snake died. A dead snake keeps this component, and stays whole on the board. In a round of
/// versus it turns into apples, and may come back.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Crash {
    /// What it hit.
    pub obstacle: Obstacle,
    /// The cell it tried to enter.
    pub cell: Cell,
    /// The way it tried to go.
    pub heading: Direction,
}

/// What a snake can hit. On a [`Solid`](super::Solid) piece it names the crash, which is otherwise
/// into a wall.
#[derive(
    Component, Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Obstacle {
    /// The solid side of the board.
    Edge,
    /// A wall inside the board.
    Wall,
    /// Its own body.
    Itself,
    /// Another snake.
    Rival,
    /// The guarded side of something.
    Guard,
    /// A crate with no room to move.
    Crate,
    /// A body that has turned to stone.
    Statue,
    /// A mine, or its blast.
    Mine,
    /// A hedge.
    Hedge,
    /// A locked door.
    Door,
    /// A shut gate.
    Gate,
    /// The point of a level's arrow.
    Arrow,
    /// A patrolling beetle.
    Patrol,
    /// A level's rival or boss.
    Enemy,
}

/// Completes "the snake hit ...".
impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Edge => "the edge",
            Self::Wall => "a wall",
            Self::Itself => "itself",
            Self::Rival => "another snake",
            Self::Guard => "the spikes",
            Self::Crate => "a jammed crate",
            Self::Statue => "a statue",
            Self::Mine => "a mine",
            Self::Hedge => "a hedge",
            Self::Door => "a locked door",
            Self::Gate => "a shut gate",
            Self::Arrow => "an arrow, the wrong way",
            Self::Patrol => "a beetle",
            Self::Enemy => "an enemy snake",
        })
    }
}
