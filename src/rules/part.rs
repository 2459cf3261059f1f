//! What a level or a twist adds to the core rules, and the order in which they have their say.

use bevy::{
    ecs::{
        schedule::{ScheduleLabel, SingleThreadedExecutor},
        system::ScheduleSystem,
    },
    prelude::*,
};

use super::{Revision, Setup, Step, StepSet, Twist, bonus, goal, round, stranded, unroll, warps};

/// The schedule that stocks a board before its first step.
#[derive(ScheduleLabel, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Opening;

/// One file of rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Core,
    Bonus,
    Warps,
    Unroll,
    Round,
    Goal,
    Twist(Twist),
    Stranded,
}

/// A part's systems within one set of a step.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Slot(StepSet, Part);

impl Part {
    /// In the order in which they run within each set. Stored games depend on it.
    fn all() -> impl Iterator<Item = Self> {
        let fixed = [Self::Core, Self::Bonus, Self::Warps, Self::Unroll, Self::Round, Self::Goal];
        let twists = Twist::ALL.iter().copied().map(Self::Twist);
        // Last, since a twist can move a head.
        fixed.into_iter().chain(twists).chain([Self::Stranded])
    }

    fn is_needed(self, setup: &Setup) -> bool {
        match self {
            Self::Core => true,
            Self::Bonus => setup.rules.bonus.is_some(),
            Self::Warps => !setup.level.portals.is_empty(),
            Self::Unroll => !setup.level.starts.is_empty() && setup.rules.length > 1,
            Self::Round => setup.snake_count() > 1,
            Self::Goal => setup.level.goal.is_some(),
            Self::Twist(twist) => setup.rules.twists.has(twist),
            Self::Stranded => {
                Self::Warps.is_needed(setup) && setup.revision >= Revision::NO_ENDLESS_GAMES
            }
        }
    }
}

/// Adds the parts that one game needs, so that the others cost it nothing. With no game, it adds
/// them all, each to run only when it is needed.
pub(super) fn add_parts(app: &mut App, game: Option<&Setup>) {
    app.edit_schedule(Opening, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    let mut before = None;
    for part in Part::all().filter(|part| game.is_none_or(|setup| part.is_needed(setup))) {
        for set in StepSet::ALL {
            let slot = || {
                let mut slot = Slot(set, part).in_set(set);
                if let Some(before) = before {
                    slot = slot.after(Slot(set, before));
                }
                if game.is_none() && part != Part::Core {
                    slot = slot.run_if(move |setup: Res<Setup>| part.is_needed(&setup));
                }
                slot
            };
            app.configure_sets(Step, slot());
            if set == StepSet::Restock {
                app.configure_sets(Opening, slot());
            }
        }
        before = Some(part);
        match part {
            Part::Core => {}
            Part::Bonus => bonus::plugin(app),
            Part::Warps => warps::plugin(app),
            Part::Unroll => unroll::plugin(app),
            Part::Round => round::plugin(app),
            Part::Goal => goal::plugin(app),
            Part::Twist(twist) => twist.plugin()(app),
            Part::Stranded => stranded::plugin(app),
        }
    }
}

pub(super) trait AddRule {
    fn add_rule<M>(
        &mut self,
        part: impl Into<Part>,
        set: StepSet,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    );

    /// A system that puts things on the board: before the first step, and after each.
    fn add_stocking<M>(
        &mut self,
        part: impl Into<Part>,
        system: impl IntoScheduleConfigs<ScheduleSystem, M> + Copy,
    );
}

impl AddRule for App {
    fn add_rule<M>(
        &mut self,
        part: impl Into<Part>,
        set: StepSet,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) {
        self.add_systems(Step, systems.in_set(Slot(set, part.into())));
    }

    fn add_stocking<M>(
        &mut self,
        part: impl Into<Part>,
        system: impl IntoScheduleConfigs<ScheduleSystem, M> + Copy,
    ) {
        let slot = Slot(StepSet::Restock, part.into());
        self.add_systems(Opening, system.in_set(slot)).add_systems(Step, system.in_set(slot));
    }
}

impl From<Twist> for Part {
    fn from(twist: Twist) -> Self {
        Self::Twist(twist)
    }
}
