//! Where things may appear: only where a snake can get, and in a dead end only as a last resort.

use bevy::{ecs::system::SystemParam, platform::collections::HashSet, prelude::*};

use super::{
    Cell, CellIndex, Direction, Setup, Twist,
    dice::{Dice, Purpose},
    twists::reflection,
    warps::Warps,
};

/// `None` on an open board, where every cell will do.
#[derive(Resource, Default)]
pub(super) struct Pasture(Option<Ground>);

struct Ground {
    reachable: HashSet<Cell>,
    /// Those with a way through.
    open: HashSet<Cell>,
}

impl Pasture {
    pub fn of(setup: &Setup, warps: &Warps, heads: impl Iterator<Item = Cell>) -> Self {
        if setup.level.walls.is_empty() && setup.level.portals.is_empty() {
            return Self(None);
        }
        let walls: HashSet<Cell> = setup.level.walls.iter().copied().collect();
        let leads = |from: Cell| Direction::ALL.map(|way| warps.lead(&setup.rules, from, way));
        let is_floor = |cell: &Cell| setup.rules.size.contains(*cell) && !walls.contains(cell);

        let mut found: Vec<Cell> = heads.collect();
        let mut reachable: HashSet<Cell> = found.iter().copied().collect();
        let mut waiting = found.clone();
        while let Some(from) = waiting.pop() {
            for to in leads(from).into_iter().flatten().filter(is_floor) {
                if reachable.insert(to) {
                    waiting.push(to);
                    found.push(to);
                }
            }
        }

        // Closing the end of a blind alley makes the cell before it the end.
        let mut open = reachable.clone();
        while let Some(cell) = found.pop() {
            let ways_out =
                leads(cell).iter().filter(|to| to.is_none_or(|to| open.contains(&to))).count();
            if ways_out < 2 && open.remove(&cell) {
                found.extend(leads(cell).into_iter().flatten().filter(is_floor));
            }
        }
        Self(Some(Ground { reachable, open }))
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.0.as_ref().is_none_or(|ground| ground.open.contains(&cell))
    }
}

/// Picks free cells by the game's seed.
#[derive(SystemParam)]
pub(super) struct Stock<'w> {
    pub setup: Res<'w, Setup>,
    pub index: Res<'w, CellIndex>,
    pasture: Res<'w, Pasture>,
}

impl Stock<'_> {
    /// `None` only if every cell that can be reached is taken.
    pub fn pick(&self, purpose: Purpose, number: u32) -> Option<Cell> {
        self.pick_where(purpose, number, |_| true).or_else(|| {
            let reachable = &self.pasture.0.as_ref()?.reachable;
            self.throw(purpose, number, |cell| reachable.contains(&cell))
        })
    }

    /// Never in a dead end.
    pub fn pick_where(
        &self,
        purpose: Purpose,
        number: u32,
        test: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        self.throw(purpose, number, |cell| self.pasture.is_open(cell) && test(cell))
    }

    fn throw(&self, purpose: Purpose, number: u32, test: impl Fn(Cell) -> bool) -> Option<Cell> {
        let rules = &self.setup.rules;
        // The middle of a mirrored board is where the two snakes would meet.
        let is_deadly =
            |cell| rules.twists.has(Twist::Mirror) && reflection(cell, rules.size) == cell;
        let dice = Dice::new(self.setup.seed, purpose, number);
        dice.pick_cell(rules.size, |cell| {
            self.index.is_free(cell) && !is_deadly(cell) && test(cell)
        })
    }
}
