//! When two games are in the same position, however many steps each took to get there.

use std::hash::{BuildHasher, Hash, Hasher};

use bevy::{platform::hash::FixedHasher, prelude::*};

use crate::rules::{
    Cell, Edible, GameView, Guarded, Piece, Position, Pushable, Segment, Setup, Snapshot, Solid,
    Wall, enemies::Patrol, placed::Switch,
};

/// Whether a step follows from the snake, the level's pieces and the move alone, and not from the
/// count of steps, from chance or from another snake.
pub(super) fn is_predictable(setup: &Setup) -> bool {
    let Setup { rules, level, .. } = setup;
    (rules.twists.is_empty() && rules.bonus.is_none() && !rules.is_rush())
        && setup.snake_count() == 1
        && level.portals.iter().all(|portal| portal.to.is_some())
        && !level.has(Piece::Enemy)
}

/// With the switches and the patrols' headings, this is all of a piece that can change and that
/// bears on a later step.
type PieceState = (&'static Position, Has<Solid>, Has<Pushable>, Has<Edible>, Has<Guarded>);

/// A key is a 64-bit hash. Among a million positions, two share one in fewer than one search in
/// thirty million.
pub(super) enum PositionKeys {
    /// For a [predictable](is_predictable) game.
    OfPieces {
        pieces: Box<QueryState<PieceState, (Without<Segment>, Without<Wall>)>>,
        /// Any one, since all are on or off together.
        switch: Option<Cell>,
    },
    /// Right for any game, but two positions after different numbers of steps always differ.
    OfSnapshots,
}

impl PositionKeys {
    pub fn of_pieces(game: GameView) -> Self {
        let pieces = game.world().try_query_filtered().expect("the rules register them all");
        Self::OfPieces { pieces: Box::new(pieces), switch: game.cells_with::<Switch>().pop() }
    }

    pub fn key(&mut self, game: GameView) -> u64 {
        let Self::OfPieces { pieces, switch } = self else {
            return Snapshot::of(game.world()).checksum();
        };
        let mut pieces = Vec::from_iter(pieces.iter(game.world()));
        pieces.sort_unstable_by_key(|&(position, is_solid, ..)| (position.0, is_solid));
        let solids = pieces.iter().filter_map(|(position, ..)| game.index().solid(position.0));
        let patrols = Vec::from_iter(solids.filter_map(|solid| game.world().get::<Patrol>(solid)));
        let switch = switch.and_then(|cell| game.item::<Switch>(cell));

        let (snake, mut hasher) = (game.snake(), FixedHasher.build_hasher());
        (pieces, patrols, switch, snake.heading(), snake.coiled()).hash(&mut hasher);
        snake.cells().for_each(|cell| cell.hash(&mut hasher));
        hasher.finish()
    }
}
