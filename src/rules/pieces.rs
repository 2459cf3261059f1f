//! What stands on the board, apart from snakes. What a thing does is a component on its entity,
//! so a level or a twist only says when it appears.

use bevy::prelude::*;

use super::{Cell, Direction, Directions, Obstacle, Position, index::Solid};

/// A wall, inside the board or part of the ring around it.
#[derive(Component, Debug, Clone, Copy, Hash)]
#[require(Solid)]
#[non_exhaustive]
pub struct Wall;

/// A wall that never comes or goes, so snapshots leave it out. Those of the ring around the board
/// are only for show: a bounds check lies beneath.
#[derive(Component)]
pub(super) struct FixedWall;

/// A head that enters its cell eats it.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Edible {
    /// Segments gained, one a step. If it is negative they are lost at once, down to 2.
    pub growth: i32,
    /// On top of what the game's scoring gives for a food or a bonus.
    pub points: u64,
}

impl Edible {
    /// It gives this much length and this many points.
    pub const fn new(growth: i32, points: u64) -> Self {
        Self { growth, points }
    }
}

/// Something to eat, which makes a snake one longer.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Edible = Edible::new(1, 0))]
#[non_exhaustive]
pub struct Food {
    /// The game's step count when it appeared.
    pub appeared: u64,
}

impl Food {
    /// One of the foods that the game keeps on the board.
    pub(super) fn at(cell: Cell, appeared: u64) -> impl Bundle {
        (Self { appeared }, FoodSlot, Position(cell))
    }
}

/// It counts as one of the game's foods, or stands in place of one.
#[derive(Component, Clone, Hash)]
pub(crate) struct FoodSlot;

/// It goes when food needs the last free cell, so that it is not taken for a full board.
#[derive(Component, Debug, Clone, Default, Hash)]
pub struct GivesWay;

/// A level placed it, or the crate that it came in, so twists leave it where and as it is.
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Placed;

/// It came on this step as an extra, so the game's own food does not wait for it to be eaten.
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Dropped(pub u64);

/// Play can open or move this solid piece, so a search for what can be reached passes through it.
#[derive(Component, Clone, Default, Hash)]
pub(crate) struct Removable;

/// Nothing can be pushed onto this item.
#[derive(Component, Clone, Default, Hash)]
pub(crate) struct Uncrushable;

/// Points for a snake that gets there in time. There is one at most.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Edible, GivesWay)]
#[non_exhaustive]
pub struct Bonus {
    /// The last step on which it can be eaten.
    pub last_step: u64,
}

impl Bonus {
    /// How long it stays once the game has taken this many steps.
    pub fn steps_left(self, steps: u64) -> u64 {
        self.last_step.saturating_sub(steps)
    }
}

/// To enter its cell by one of these sides is fatal.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash, Deref)]
pub struct Guarded(pub(crate) Directions);

/// A head that enters its cell pushes it on by one. That is a crash if something solid is there,
/// and squashes anything edible.
#[derive(Component, Debug, Clone, Copy, Hash)]
#[require(Solid, Obstacle::Crate)]
#[non_exhaustive]
pub struct Pushable;

/// A marked cell, which something [`Pushable`] should be brought to. Snakes pass over it.
#[derive(Component, Debug, Clone, Copy, Hash)]
#[non_exhaustive]
pub struct Mark;

/// The head that eats it comes out on the one other thing with this number.
#[derive(Component, Clone, Copy, PartialEq, Hash)]
pub(crate) struct Paired(pub u8);

/// A head on this item leaves it this way, whatever it is told. The game needs
/// [`follow_pieces`](super::movement::follow_pieces).
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Steers(pub Direction);

/// A move onto this item ends on the cell beyond. The game needs
/// [`follow_pieces`](super::movement::follow_pieces).
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Leapt;

/// When a piece that comes and goes is expected to be in the way. It is for those who plan ahead,
/// and has no bearing on a step.
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Timed {
    /// How many rows and columns around it are closed too.
    pub reach: u8,
    /// The first and the last step on which a head cannot enter.
    pub from: u64,
    pub until: u64,
}

impl Timed {
    /// Time alone will not take it away.
    pub const LASTING: Self = Self { reach: 0, from: 0, until: u64::MAX };

    pub fn will_end(self) -> bool {
        self.until < u64::MAX
    }
}

/// A piece's last move, which is drawn as a glide.
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Moved {
    pub from: Cell,
    pub step: u64,
}

/// The last thing that this piece was pushed onto, which is drawn as a splash.
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Squashed {
    pub cell: Cell,
    pub step: u64,
}

/// Something a snake eats.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meal {
    /// It makes the snake one longer.
    Food(Food),
    /// It gives points and no length.
    Bonus(Bonus),
    /// It takes length.
    Poison,
    /// Anything else that is [`Edible`].
    Other,
}
