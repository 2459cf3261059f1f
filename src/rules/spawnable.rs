//! The cells that the snakes can get to, and which of them are safe to go to.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::{Cell, Direction, Revision, Setup, Twist, twists::meets_own_image, warps::Warps};

/// `None` on an open board, where every cell will do.
#[derive(Resource, Default)]
pub(super) struct SpawnableCells(Option<Ground>);

struct Ground {
    reachable: HashSet<Cell>,
    /// Those from which a head can also come back.
    returnable: HashSet<Cell>,
    /// Those of them with a way through.
    open: HashSet<Cell>,
}

impl SpawnableCells {
    pub fn of(setup: &Setup, warps: &Warps, heads: &[Cell]) -> Self {
        let is_corrected = setup.revision >= Revision::NO_ENDLESS_GAMES;
        let has_mirror = is_corrected && setup.rules.twists.has(Twist::Mirror);
        let size = setup.rules.size;
        let is_cut_in_two = has_mirror && size.width.min(size.height) == 1;
        if setup.level.walls.is_empty() && setup.level.portals.is_empty() && !is_cut_in_two {
            return Self(None);
        }
        let walls = setup.level.walls.iter().copied().collect();
        let floor = Floor { setup, warps, walls, has_mirror };

        let mut reachable = flood(heads, |cell| floor.exits(cell));
        let mut returnable = reachable.clone();
        if is_corrected && !setup.level.portals.is_empty() {
            // A portal that is left to chance can lead back to wherever the game began.
            let mut goals = heads.to_vec();
            if reachable.iter().any(|&cell| floor.is_beside_chance(cell)) {
                let starts = setup.starts().into_iter().map(|start| start.cell);
                let origins: Vec<Cell> = starts.chain(heads.iter().copied()).collect();
                reachable = flood(&origins, |cell| floor.exits(cell));
                goals.extend(reachable.iter().filter(|&&cell| floor.is_beside_chance(cell)));
            }
            returnable = floor.leading_to(&goals, &reachable);
        }
        Self(Some(Ground {
            open: floor.without_dead_ends(returnable.clone()),
            reachable: reachable.into_iter().collect(),
            returnable: returnable.into_iter().collect(),
        }))
    }

    pub fn is_reachable(&self, cell: Cell) -> bool {
        self.0.as_ref().is_none_or(|ground| ground.reachable.contains(&cell))
    }

    pub fn is_returnable(&self, cell: Cell) -> bool {
        self.0.as_ref().is_none_or(|ground| ground.returnable.contains(&cell))
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.0.as_ref().is_none_or(|ground| ground.open.contains(&cell))
    }
}

/// The moves that the board allows, with no snake on it.
struct Floor<'s> {
    setup: &'s Setup,
    warps: &'s Warps,
    walls: HashSet<Cell>,
    has_mirror: bool,
}

impl Floor<'_> {
    fn leads(&self, from: Cell) -> [Option<Cell>; 4] {
        Direction::ALL.map(|way| self.warps.lead(&self.setup.rules, from, way))
    }

    fn is_beside_chance(&self, cell: Cell) -> bool {
        self.leads(cell).contains(&None)
    }

    fn exits(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let size = self.setup.rules.size;
        self.leads(from).into_iter().flatten().filter(move |&to| {
            size.contains(to)
                && !self.walls.contains(&to)
                && !(self.has_mirror && meets_own_image(from, to, size))
        })
    }

    /// Those of the cells from which one of the goals can be reached.
    fn leading_to(&self, goals: &[Cell], cells: &[Cell]) -> Vec<Cell> {
        let mut entrances: HashMap<Cell, Vec<Cell>> = HashMap::new();
        for &from in cells {
            self.exits(from).for_each(|to| entrances.entry(to).or_default().push(from));
        }
        flood(goals, |cell| entrances.get(&cell).into_iter().flatten().copied())
    }

    /// Closing the end of a blind alley makes the cell before it the end.
    fn without_dead_ends(&self, mut cells: Vec<Cell>) -> HashSet<Cell> {
        let mut open: HashSet<Cell> = cells.iter().copied().collect();
        while let Some(cell) = cells.pop() {
            let by_chance = self.leads(cell).iter().filter(|to| to.is_none()).count();
            let ways_out = by_chance + self.exits(cell).filter(|to| open.contains(to)).count();
            if ways_out < 2 && open.remove(&cell) {
                cells.extend(self.exits(cell));
            }
        }
        open
    }
}

/// All that can be reached from these cells, in the order found. Stored games depend on the order.
fn flood<I: Iterator<Item = Cell>>(origins: &[Cell], onward: impl Fn(Cell) -> I) -> Vec<Cell> {
    let mut seen: HashSet<Cell> = origins.iter().copied().collect();
    let (mut found, mut waiting) = (origins.to_vec(), origins.to_vec());
    while let Some(from) = waiting.pop() {
        for to in onward(from).filter(|&to| seen.insert(to)) {
            waiting.push(to);
            found.push(to);
        }
    }
    found
}
