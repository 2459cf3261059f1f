//! Where a twist can put something that is in the way, and still be fair.

use bevy::prelude::*;

use crate::rules::{
    BoardSize, Cell, Direction, GameView, Portal, Setup, Wall, dice::Purpose, picker::FreeCells,
};

/// Nothing turns deadly within this many moves of a head.
pub(crate) const CLEARANCE: u32 = 3;
/// While the snakes cover more than this share of the floor, in percent, nothing more is put in
/// their way, so that the board can still be filled.
pub(super) const MOST_COVERED: usize = 40;

/// It stays for some meals at least, so other fixtures keep a cell away from it.
#[derive(Component, Clone, Default, Hash)]
pub(super) struct Fixture;

/// Whether a level's portal leads here, or its guarded food may have no other way in.
pub(super) fn is_passage(Setup { rules, level, .. }: &Setup, cell: Cell) -> bool {
    level.portals.iter().any(|portal| portal.to == Some(cell))
        || level.pieces.iter().any(|it| rules.size.distance(it.cell, cell, rules.edges) == 1)
}

impl GameView<'_> {
    /// The heads, and every cell that one could get to in [`CLEARANCE`] moves over an empty board.
    pub(in crate::rules) fn near_heads(self) -> Vec<Cell> {
        let mut near = Vec::from_iter(self.living().map(|snake| snake.head()));
        let mut done = 0;
        for _ in 0..CLEARANCE {
            let ring = near[done..].to_vec();
            done = near.len();
            let moves = ring.into_iter().flat_map(|from| Direction::ALL.map(|way| (from, way)));
            for to in moves.filter_map(|(from, way)| self.destination(from, way)) {
                for end in [to, self.twin_of(to).unwrap_or(to)] {
                    if !near.contains(&end) {
                        near.push(end);
                    }
                }
            }
        }
        near
    }

    /// The cells that are not the level's walls.
    pub(super) fn floor_area(self) -> usize {
        self.rules().size.area() as usize - self.walls().len()
    }

    /// How many more cells can be covered before the snakes and they make up this share of the
    /// floor, in percent.
    pub(super) fn room_within(self, percent: usize) -> usize {
        let covered = self.snakes().map(|snake| snake.length()).sum();
        (self.floor_area() * percent / 100).saturating_sub(covered)
    }

    pub(super) fn is_crowded(self) -> bool {
        self.room_within(MOST_COVERED) == 0
    }
}

/// Picks cells for fixtures. Each is clear of the heads and has floor all round, so it can neither
/// seal a cell off nor make a dead end.
pub(super) struct Sites<'w> {
    game: GameView<'w>,
    free: FreeCells<'w>,
    name: &'static str,
    near_heads: Vec<Cell>,
    /// They are not on the board until the system ends.
    picked: Vec<Cell>,
}

impl<'w> Sites<'w> {
    /// The name is that of the twist, for its random streams.
    pub fn new(game: GameView<'w>, name: &'static str) -> Self {
        let (free, near_heads) = (FreeCells::of(game), game.near_heads());
        Self { game, free, name, near_heads, picked: Vec::new() }
    }

    pub fn pick(&mut self, test: impl Fn(Cell) -> bool) -> Option<Cell> {
        if !self.has_room() {
            return None;
        }
        let number = (self.game.progress().foods_eaten << 6) + self.picked.len() as u32;
        let is_fit = |cell| self.is_fair(cell) && test(cell);
        let cell = self.free.pick_open(Purpose::named(self.name), number, is_fit)?;
        self.picked.push(cell);
        Some(cell)
    }

    /// Within this many rows and columns of a cell.
    pub fn pick_near(&mut self, at: Cell, reach: u8, test: impl Fn(Cell) -> bool) -> Option<Cell> {
        let (size, side) = (self.game.rules().size, 2 * u16::from(reach) + 1);
        if !self.has_room() || !size.contains(at) {
            return None;
        }
        let corner = Cell::new(at.row - i32::from(reach), at.column - i32::from(reach));
        let on_board = |it: Cell| Cell::new(corner.row + it.row, corner.column + it.column);
        let is_open =
            |it| size.contains(it) && self.free.is_free(it) && self.free.spawnable.is_open(it);
        let is_fit = |cell| is_open(cell) && self.is_fair(cell) && test(cell);
        let meals = self.game.progress().foods_eaten.into();
        let dice = self.free.dice_for(self.name, at, meals, self.picked.len() as u32);
        let cell = on_board(dice.pick_cell(BoardSize::new(side, side), |it| is_fit(on_board(it)))?);
        self.picked.push(cell);
        Some(cell)
    }

    fn has_room(&self) -> bool {
        let size = self.game.rules().size;
        size.width.min(size.height) >= 3
            && !self.game.is_crowded()
            && !self.game.progress().is_over()
    }

    fn is_fair(&self, cell: Cell) -> bool {
        let rules = self.game.rules();
        let floor = rules.size.around(cell, 1, rules.edges).filter(|&it| self.is_floor(it));
        !self.near_heads.contains(&cell) && floor.count() == 9 && !is_passage(self.free.setup, cell)
    }

    fn is_floor(&self, cell: Cell) -> bool {
        let is_fixed = |piece: Entity| {
            let piece = self.game.world().entity(piece);
            piece.contains::<Fixture>() || piece.contains::<Wall>() || piece.contains::<Portal>()
        };
        let mut pieces = self.free.index.solid(cell).into_iter().chain(self.free.index.item(cell));
        !pieces.any(is_fixed)
            && !self.picked.contains(&cell)
            && !self.free.spawnable.is_kept_clear(cell)
    }
}
