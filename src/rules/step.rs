//! The order of one step.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::Progress;

/// The schedule that advances the game by one step.
#[derive(ScheduleLabel, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Step;

/// The parts of a [`Step`], in order.
///
/// Up to `Collide`, systems only fill in each snake's [`Stride`](super::Stride). So snakes move
/// simultaneously, and nothing is ever undone.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepSet {
    /// The last chance to set a snake's [`NextHeading`](super::NextHeading).
    Steer,
    /// Where does each head go?
    Move,
    /// What is there to eat?
    Eat,
    /// What does it hit?
    Collide,
    /// Snakes move and grow, or die.
    Commit,
    /// Meals become points, and have their effects.
    Score,
    /// Things come and go, in the order of [`RestockSet`].
    Restock,
    /// The step is done, and whoever keeps a record takes note.
    Record,
}

/// The parts of [`StepSet::Collide`], in order.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum CollideSet {
    /// Each snake finds what it would hit, whatever the others do.
    Hazards,
    /// A crash may become a halt.
    Forgive,
    /// The snakes' strides are held against each other.
    Resolve,
}

/// The parts of [`StepSet::Score`], in order.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum ScoreSet {
    /// Meals give points and have their effects, while each head is still where it ate.
    Effects,
    /// A head may go elsewhere.
    Relocate,
}

/// The parts of [`StepSet::Restock`], in order. Each sees what those before it have placed.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RestockSet {
    /// What has no place any more is taken away.
    Clear,
    /// A food appears if there is none.
    Food,
    /// The bonus comes and goes.
    Bonus,
    /// More food appears.
    ExtraFood,
    /// Something takes a new food's place.
    Replace,
    /// Walls appear.
    Walls,
    /// Foods are linked to each other.
    Links,
    /// Pieces move.
    Motion,
    /// All other items appear.
    Items,
    /// The board is complete, and what depends on all of it is settled.
    Review,
}

/// Gives a schedule the phases of a step.
pub(super) fn configure(schedule: &mut Schedule) {
    use {CollideSet::*, RestockSet::*, ScoreSet::*, StepSet::*};

    // A step is far too short to be worth handing to other threads.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.configure_sets((
        (Steer, Move, Eat, Collide, Commit, Score, Restock, Record).chain(),
        (Hazards, Forgive, Resolve).chain().in_set(Collide),
        (Effects, Relocate).chain().in_set(Score),
        (Clear, Food, Bonus, ExtraFood, Replace, Walls, Links, Motion, Items, Review)
            .chain()
            .in_set(Restock),
    ));
}

/// Advances the game by one step, unless it is over. It is a system too, for `FixedUpdate`.
pub fn take_step(world: &mut World) {
    if !world.resource::<Progress>().is_over() {
        world.run_schedule(Step);
    }
}
