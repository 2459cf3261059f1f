//! A level's portals. No snake is ever on one: a head that enters comes straight out elsewhere.

use bevy::{platform::collections::HashMap, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    AddRule, Cell, Direction, Part, Progress, Rules, Setup, StepSet, Stock, dice::Purpose,
    snake::Stride,
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Part::Warps, StepSet::Move, pass_through);
}

/// One cell of a portal, in a [`Level`](super::Level) and as an entity.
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

/// Where each portal leads.
#[derive(Resource, Default)]
pub(super) struct Warps(HashMap<Cell, Option<Cell>>);

impl Warps {
    pub fn of(setup: &Setup) -> Self {
        Self(setup.level.portals.iter().map(|portal| (portal.cell, portal.to)).collect())
    }

    /// Where a move ends, which may be off the board. `None` if it is left to chance.
    pub fn lead(&self, rules: &Rules, from: Cell, heading: Direction) -> Option<Cell> {
        let onward = |cell| rules.size.neighbour(cell, heading, rules.edges);
        let Some(&exit) = self.0.get(&onward(from)) else {
            return Some(onward(from));
        };
        let mut beyond =
            std::iter::successors(Some(exit?), |&cell| Some(onward(cell))).take(self.0.len() + 1);
        // A wrapping row that is all portals has no way out.
        Some(beyond.find(|cell| !self.0.contains_key(cell)).unwrap_or(NOWHERE))
    }

    /// Where a move on this step ends, by chance if need be.
    pub fn arrival(&self, from: Cell, heading: Direction, stock: &Stock, step: u64) -> Cell {
        let rules = &stock.setup.rules;
        let by_chance = || {
            let number = (step as u32) << 14 ^ (from.row << 7 ^ from.column) as u32;
            let has_room = |cell: Cell| {
                let ahead = [cell.toward(heading), cell.toward(heading).toward(heading)];
                ahead.iter().all(|&cell| rules.size.contains(cell) && stock.index.is_free(cell))
            };
            stock
                .pick_where(Purpose::Warp, number, has_room)
                .or_else(|| stock.pick(Purpose::Warp, number))
        };
        self.lead(rules, from, heading).or_else(by_chance).unwrap_or(NOWHERE)
    }
}

const NOWHERE: Cell = Cell::new(-1, -1);

fn pass_through(
    mut strides: Query<&mut Stride>,
    warps: Res<Warps>,
    stock: Stock,
    progress: Res<Progress>,
) {
    for mut stride in &mut strides {
        stride.to = warps.arrival(stride.from, stride.heading, &stock, progress.steps);
    }
}
