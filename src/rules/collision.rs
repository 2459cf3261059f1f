//! Each snake finds what it is about to hit.

use std::fmt;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    AddRule, Body, Cell, CellIndex, Direction, Part, Setup, StepSet,
    snake::{SegmentOf, Stride},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Part::Core, StepSet::Collide, find_crashes);
}

/// How a snake died. A dead snake keeps this component, and stays whole on the board.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crash {
    /// What it hit.
    pub obstacle: Obstacle,
    /// The cell it tried to enter.
    pub cell: Cell,
    /// The way it tried to go.
    pub heading: Direction,
}

/// What a snake can hit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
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
}

/// Completes "the snake hit ...".
impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Edge => "the edge",
            Self::Wall => "a wall",
            Self::Itself => "itself",
            Self::Rival => "another snake",
        })
    }
}

type Movers<'w, 's> = Query<'w, 's, (Entity, &'static mut Stride, &'static Body)>;

fn find_crashes(
    mut snakes: Movers,
    owners: Query<&SegmentOf>,
    index: Res<CellIndex>,
    setup: Res<Setup>,
) {
    let obstacle = |snake: Entity, stride: &Stride, snakes: &Movers| {
        if !setup.rules.size.contains(stride.to) {
            return Some(Obstacle::Edge);
        }
        if let Some(solid) = index.solid(stride.to) {
            match owners.get(solid) {
                Err(_) => return Some(Obstacle::Wall),
                Ok(owner) if is_leaving_tail(solid, owner.0, snakes) => {}
                Ok(owner) if owner.0 == snake => return Some(Obstacle::Itself),
                Ok(_) => return Some(Obstacle::Rival),
            }
        }
        let mut rivals = snakes.iter().filter(|&(other, ..)| other != snake);
        let head_on = rivals.any(|(_, rival, _)| meet_head_on(stride, rival));
        head_on.then_some(Obstacle::Rival)
    };

    // A snake that crashes keeps its tail in place, which can doom one that follows it.
    loop {
        let doomed = (snakes.iter())
            .filter(|(_, stride, _)| stride.crash.is_none())
            .find_map(|(snake, stride, _)| Some((snake, obstacle(snake, stride, &snakes)?)));
        let Some((snake, obstacle)) = doomed else {
            break;
        };
        if let Ok((_, mut stride, _)) = snakes.get_mut(snake) {
            stride.crash = Some(Crash { obstacle, cell: stride.to, heading: stride.heading });
        }
    }
}

fn is_leaving_tail(segment: Entity, owner: Entity, snakes: &Movers) -> bool {
    snakes.get(owner).is_ok_and(|(_, stride, body)| {
        body.tail() == Some(segment) && !stride.grows && stride.crash.is_none()
    })
}

/// Two heads go for one cell, or for each other's.
fn meet_head_on(one: &Stride, other: &Stride) -> bool {
    one.to == other.to || (one.to == other.from && other.to == one.from)
}
