//! Where does this move lead, and what is there? A step, a twist and a computer player all get
//! the answer from the same functions.

use std::hash::BuildHasher;

use bevy::{platform::hash::FixedHasher, prelude::*};

use super::{
    Cell, Direction, Edible, GameView, Guarded, Leapt, Mark, Paired, Portal, Position, Pushable,
    Seat, Segment, SnakeView, Solid, Steers, Stride, Timed, Wall,
    collision::{Bodies, find_crash, forgive},
    eating::find_bite,
    movement::{aim, redirect},
};

impl SnakeView<'_> {
    /// What the next step would do with this heading, or `None` if a portal leaves it to chance.
    ///
    /// It cannot know the other snakes' moves. So a move that looks safe may still meet a rival's
    /// head, or a tail that stays.
    pub fn preview(self, heading: Direction) -> Option<Stride> {
        self.game().lead(self.head(), self.game().heading_from(self.head(), heading))?;
        Some(self.next_stride(heading))
    }

    /// As [`preview`](Self::preview), with chance decided as it will be. It is not for players.
    pub(crate) fn next_stride(self, heading: Direction) -> Stride {
        let mut stride = self.stride(self.head(), heading, Bodies::Solid);
        forgive(self.game(), &mut stride);
        stride
    }

    /// Whether this move goes ahead, with no crash to forgive.
    pub(super) fn is_safe(self, heading: Direction) -> bool {
        self.stride(self.head(), heading, Bodies::Solid).crash.is_none()
    }

    /// As [`preview`](Self::preview), for a head on another cell of a board with no snakes, and
    /// nothing that is [`Timed`].
    pub(crate) fn preview_from(self, from: Cell, heading: Direction) -> Option<Stride> {
        self.game().lead(from, self.game().heading_from(from, heading))?;
        Some(self.stride(from, heading, Bodies::Ignored))
    }

    fn stride(self, from: Cell, heading: Direction, bodies: Bodies) -> Stride {
        let game = self.game();
        let mut stride = aim(game.rules(), *self.part::<Seat>(), self.part(), from, heading);
        redirect(game, &mut stride);
        find_bite(game, &mut stride);
        find_crash(game, &mut stride, bodies);
        stride
    }
}

/// What a cell is, with no snake on it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Terrain {
    Floor,
    Wall,
    /// It has a piece, so only a preview can say what a move there does.
    Other,
}

impl<'w> GameView<'w> {
    /// Whether this cell is off the board, or holds something solid or deadly.
    pub fn is_blocked(self, cell: Cell) -> bool {
        let stride = Stride { from: Cell::NOWHERE, to: cell, grows: true, ..default() };
        !self.rules().size.contains(cell)
            || self.index().solid(cell).is_some()
            || self.move_rules().all_hazards().any(|hazard| hazard(self, &stride).is_some())
    }

    pub(crate) fn terrain(self, cell: Cell) -> Terrain {
        match self.solid(cell) {
            _ if self.index().item(cell).is_some() => Terrain::Other,
            Some(solid) if solid.contains::<Wall>() && !solid.contains::<Timed>() => Terrain::Wall,
            Some(solid) if !solid.contains::<Segment>() => Terrain::Other,
            _ => Terrain::Floor,
        }
    }

    /// Whether it is one snake on an open board, with nothing added to the rules.
    pub(crate) fn is_plain(self) -> bool {
        let setup = self.setup();
        let level = &setup.level;
        (level.walls.is_empty() && level.portals.is_empty() && level.pieces.is_empty())
            && setup.snake_count() == 1
            && !self.move_rules().is_twisted
            && self.snake().coiled() == 0
    }

    /// While this stays the same, so does every answer of [`SnakeView::preview_from`]. `None` if
    /// they may change with any step.
    pub(crate) fn preview_key(self) -> Option<u64> {
        type Piece<'p> = (
            &'p Position,
            (Option<&'p Edible>, Option<&'p Guarded>, Option<&'p Paired>, Option<&'p Portal>),
            (Has<Solid>, Has<Pushable>, Has<Mark>, Has<Leapt>, Option<&'p Steers>),
        );
        let mut pieces =
            self.world().try_query_filtered::<Piece, (Without<Segment>, Without<Timed>)>()?;
        let hashes = pieces.iter(self.world()).map(|piece| FixedHasher.hash_one(piece));
        let key = hashes.fold(FixedHasher.hash_one(self.rules()), u64::wrapping_add);
        self.move_rules().hazards.is_empty().then_some(key)
    }
}
