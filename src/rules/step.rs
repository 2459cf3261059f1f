//! The order of one step.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{Progress, snake::Stride};

pub(super) fn plugin(app: &mut App) {
    use StepSet::*;

    app.edit_schedule(Step, |schedule| {
        // A step is far too short to be worth handing to other threads.
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule
            .configure_sets((Steer, Move, Eat, Collide, Commit, Score, Restock, Record).chain());
    });
}

/// Lets [`next_step_is_fatal`] run only the first half of a step.
pub(super) fn allow_rehearsal(app: &mut App) {
    use StepSet::*;

    app.init_resource::<Rehearsing>();
    app.configure_sets(Step, (Commit, Score, Restock, Record).in_set(ForReal));
    app.configure_sets(Step, ForReal.run_if(|rehearsing: Res<Rehearsing>| !rehearsing.0));
}

/// The schedule that advances the game by one step.
#[derive(ScheduleLabel, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Step;

/// The parts of a [`Step`], in order.
///
/// Up to `Collide`, systems only fill in each snake's stride. So snakes move simultaneously,
/// nothing is ever undone, and that half alone answers whether a step would be fatal.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepSet {
    /// Each snake takes its next heading.
    Steer,
    /// Where does each head go?
    Move,
    /// What is there to eat?
    Eat,
    /// What does it hit?
    Collide,
    /// Snakes move and grow, or die.
    Commit,
    /// Meals become points.
    Score,
    /// Food and bonuses come and go.
    Restock,
    /// The step is done, and whoever keeps a record takes note.
    Record,
}

impl StepSet {
    pub(super) const ALL: [Self; 8] = [
        Self::Steer,
        Self::Move,
        Self::Eat,
        Self::Collide,
        Self::Commit,
        Self::Score,
        Self::Restock,
        Self::Record,
    ];
}

/// The half of a step that changes the game.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct ForReal;

#[derive(Resource, Default)]
struct Rehearsing(bool);

/// Advances the game by one step, unless it is over.
pub(crate) fn take_step(world: &mut World) {
    if !world.resource::<Progress>().is_over() {
        world.run_schedule(Step);
    }
}

/// Whether a snake would crash on the next step, as they are steered now.
pub(crate) fn next_step_is_fatal(world: &mut World) -> bool {
    world.resource_mut::<Rehearsing>().0 = true;
    world.run_schedule(Step);
    world.resource_mut::<Rehearsing>().0 = false;

    let mut strides = world.query::<&Stride>();
    strides.iter(world).any(|stride| stride.crash.is_some())
}
