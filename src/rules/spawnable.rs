//! The cells that the snakes can get to, and which of them are safe to go to.

use std::sync::Arc;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    Cell, Direction, Level, Portal, Revision, Rules, Setup, condensed::Condensed,
    move_rules::MoveRules, warps::Warps,
};

#[derive(Resource, Clone, Default, Hash)]
pub(super) struct SpawnableCells {
    kept_clear: Vec<Cell>,
    /// `None` on an open board, where every cell will do.
    ground: Option<Arc<Ground>>,
}

#[derive(Hash)]
struct Ground {
    board: Condensed,
    cells: Vec<Access>,
}

/// From worst to best.
#[derive(Clone, Copy, PartialEq, PartialOrd, Hash)]
enum Access {
    Sealed,
    Reachable,
    /// A head can come back from it.
    Returnable,
    /// There is a way through it.
    Open,
}

impl SpawnableCells {
    pub fn of(setup: &Setup, moves: &MoveRules, heads: &[Cell]) -> Self {
        let (level, size) = (&setup.level, setup.rules.size);
        let is_corrected = setup.revision >= Revision::NO_ENDLESS_GAMES;
        let may_be_cut =
            is_corrected && !moves.barriers.is_empty() && size.width.min(size.height) == 1;
        let is_open = level.walls.is_empty() && level.portals.is_empty() && !may_be_cut;
        let moves_known = if is_corrected { moves } else { &MoveRules::default() };
        let ground = (!is_open).then(|| Arc::new(Ground::of(setup, moves_known, heads)));
        Self { kept_clear: moves.kept_clear.clone(), ground }
    }

    pub fn is_kept_clear(&self, cell: Cell) -> bool {
        self.kept_clear.contains(&cell)
    }

    pub fn is_reachable(&self, cell: Cell) -> bool {
        self.access(cell) >= Access::Reachable
    }

    pub fn is_returnable(&self, cell: Cell) -> bool {
        self.access(cell) >= Access::Returnable
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.access(cell) == Access::Open
    }

    /// For a cell on the board.
    fn access(&self, cell: Cell) -> Access {
        self.ground.as_ref().map_or(Access::Open, |ground| {
            ground.cells[ground.board.size().number(ground.board.cell(cell))]
        })
    }
}

impl Ground {
    fn of(setup: &Setup, moves: &MoveRules, heads: &[Cell]) -> Self {
        let Level { walls, portals, .. } = &setup.level;
        let ends = portals.iter().flat_map(|portal| portal.to.into_iter().chain([portal.cell]));
        let starts = setup.starts().into_iter().map(|start| start.cell);
        let features = walls.iter().chain(heads).copied().chain(starts).chain(ends);
        Self::on(Condensed::of(setup.rules.size, features), setup, moves, heads)
    }

    fn on(board: Condensed, setup: &Setup, moves: &MoveRules, heads: &[Cell]) -> Self {
        let level = &setup.level;
        let starts: Vec<Cell> = setup.starts().iter().map(|start| start.cell).collect();
        let condense = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| board.cell(cell)));

        let size = board.size();
        let portals = level.portals.iter().map(|portal| {
            Portal::new(board.cell(portal.cell), portal.to.map(|to| board.cell(to)), portal.mark)
        });
        let mut is_wall = vec![false; size.area() as usize];
        condense(&level.walls).into_iter().for_each(|wall| is_wall[size.number(wall)] = true);
        let rules = Rules { size, ..setup.rules };
        let floor = Floor { rules, moves, warps: Warps::of(portals), is_wall };

        let heads = condense(heads);
        let mut reachable = floor.flood(&heads, |cell| floor.exits(cell));
        let mut returnable = reachable.clone();
        if setup.revision >= Revision::NO_ENDLESS_GAMES && !level.portals.is_empty() {
            // A portal that is left to chance can lead back to wherever the game began.
            let mut goals = heads.clone();
            if reachable.iter().any(|&cell| floor.is_beside_chance(cell)) {
                reachable = floor.flood(&[condense(&starts), heads].concat(), |it| floor.exits(it));
                goals.extend(reachable.iter().filter(|&&cell| floor.is_beside_chance(cell)));
            }
            returnable = floor.leading_to(&goals, &reachable);
        }

        let mut cells = vec![Access::Sealed; size.area() as usize];
        reachable.into_iter().for_each(|cell| cells[size.number(cell)] = Access::Reachable);
        returnable.iter().for_each(|&cell| cells[size.number(cell)] = Access::Open);
        floor.close_dead_ends(&mut cells, returnable);
        Self { board, cells }
    }
}

/// The moves that the board allows, with no snake on it.
struct Floor<'m> {
    rules: Rules,
    moves: &'m MoveRules,
    warps: Warps,
    is_wall: Vec<bool>,
}

impl Floor<'_> {
    fn leads(&self, from: Cell) -> [Option<Cell>; 4] {
        Direction::ALL.map(|way| self.warps.lead(&self.rules, from, way))
    }

    fn is_beside_chance(&self, cell: Cell) -> bool {
        self.leads(cell).contains(&None)
    }

    fn exits(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let size = self.rules.size;
        self.leads(from).into_iter().flatten().filter(move |&to| {
            size.contains(to) && !self.is_wall[size.number(to)] && !self.moves.bars(size, from, to)
        })
    }

    /// Those of the cells from which one of the goals can be reached.
    fn leading_to(&self, goals: &[Cell], cells: &[Cell]) -> Vec<Cell> {
        let mut entrances: HashMap<Cell, Vec<Cell>> = HashMap::new();
        for &from in cells {
            self.exits(from).for_each(|to| entrances.entry(to).or_default().push(from));
        }
        self.flood(goals, |cell| entrances.get(&cell).into_iter().flatten().copied())
    }

    /// Closing the end of a blind alley makes the cell before it the end.
    fn close_dead_ends(&self, cells: &mut [Access], mut waiting: Vec<Cell>) {
        let size = self.rules.size;
        while let Some(cell) = waiting.pop() {
            let is_open = |cell: &Cell| cells[size.number(*cell)] == Access::Open;
            let by_chance = self.leads(cell).iter().filter(|to| to.is_none()).count();
            if is_open(&cell) && by_chance + self.exits(cell).filter(is_open).count() < 2 {
                cells[size.number(cell)] = Access::Returnable;
                waiting.extend(self.exits(cell));
            }
        }
    }

    /// All that can be reached from these cells, in the order found. Stored games depend on it.
    fn flood<I>(&self, origins: &[Cell], onward: impl Fn(Cell) -> I) -> Vec<Cell>
    where
        I: Iterator<Item = Cell>,
    {
        let mut is_seen = vec![false; self.is_wall.len()];
        let mut see = |cell| !std::mem::replace(&mut is_seen[self.rules.size.number(cell)], true);
        origins.iter().for_each(|&origin| _ = see(origin));
        let (mut found, mut waiting) = (origins.to_vec(), origins.to_vec());
        while let Some(from) = waiting.pop() {
            for to in onward(from).filter(|&to| see(to)) {
                waiting.push(to);
                found.push(to);
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::rules::{BoardSize, Edges};

    #[test]
    fn leaving_out_empty_lines_changes_no_cell() {
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
        for height in [1, 2, 3, 5].repeat(10) {
            let edges = if chance.random() { Edges::Wrap } else { Edges::Solid };
            let size = BoardSize::new(150, height);
            let mut setup = Setup::new(Rules { size, edges, ..default() }, 0);
            let head = setup.starts()[0].cell;
            for column in [(); 3].map(|()| chance.random_range(0..148)) {
                let near = BoardSize::new(3, height)
                    .cells()
                    .map(|it| Cell::new(it.row, column + it.column));
                setup.level.walls.extend(near.filter(|&it| it != head && chance.random()));
            }
            let moves = MoveRules::default();
            let condensed = SpawnableCells::of(&setup, &moves, &[head]);
            let whole = Condensed::of(size, size.cells());
            let ground = Some(Arc::new(Ground::on(whole, &setup, &moves, &[head])));
            let whole = SpawnableCells { ground, ..default() };
            assert!(condensed.ground.as_ref().is_none_or(|it| it.board.size().width < 80));
            assert!(size.cells().all(|it| condensed.access(it) == whole.access(it)), "{setup:?}");
        }
    }
}
