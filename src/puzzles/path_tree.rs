//! The sequences of moves that a search has tried, and a game that can be put at the end of any.

use bevy::platform::collections::HashMap;

use crate::rules::{Direction, GameView, Simulation, Snapshot};

/// A step costs far less than a snapshot, so a position is reached by replaying the moves since
/// one. A longer replay than this leaves a snapshot half way along each such stretch.
const LONGEST_REPLAY: usize = 12;
/// They are dropped beyond this, which costs time and bounds memory.
const MOST_SNAPSHOTS: usize = 30_000;

/// A sequence of moves from the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct PathId(u32);

impl PathId {
    /// That of no moves.
    pub const START: Self = Self(0);
}

#[derive(Clone, Copy)]
struct Link {
    before: PathId,
    last_move: Direction,
}

pub(super) struct PathTree {
    links: Vec<Link>,
    snapshots: HashMap<PathId, Snapshot>,
    game: Simulation,
    /// What the game has played.
    played: PathId,
}

impl PathTree {
    pub fn new(game: Simulation) -> Self {
        let start = PathId::START;
        let links = vec![Link { before: start, last_move: Direction::default() }];
        Self { links, snapshots: [(start, game.save())].into(), game, played: start }
    }

    pub fn extend(&mut self, before: PathId, last_move: Direction) -> PathId {
        self.links.push(Link { before, last_move });
        PathId(self.links.len() as u32 - 1)
    }

    /// The moves that `path` has beyond `earlier`, which it must begin with.
    pub fn moves_between(&self, earlier: PathId, mut path: PathId) -> Vec<Direction> {
        let mut moves = Vec::new();
        while path != earlier {
            moves.push(self.link(path).last_move);
            path = self.link(path).before;
        }
        moves.reverse();
        moves
    }

    /// The game after these moves.
    pub fn play(&mut self, path: PathId) -> GameView<'_> {
        let (mut unplayed, mut from) = (Vec::new(), path);
        while from != self.played {
            if let Some(snapshot) = self.snapshots.get(&from) {
                self.game.restore(snapshot).expect("it is of this game");
                break;
            }
            unplayed.push(from);
            from = self.link(from).before;
        }
        let is_long = unplayed.len() > LONGEST_REPLAY;
        if self.snapshots.len() > MOST_SNAPSHOTS {
            self.snapshots.retain(|&path, _| path == PathId::START);
        }
        while let Some(next) = unplayed.pop() {
            self.game.steer(0, self.link(next).last_move);
            self.game.step();
            if is_long && unplayed.len() % LONGEST_REPLAY == LONGEST_REPLAY / 2 {
                self.snapshots.insert(next, self.game.save());
            }
        }
        self.played = path;
        self.game.view()
    }

    fn link(&self, path: PathId) -> Link {
        self.links[path.0 as usize]
    }
}
