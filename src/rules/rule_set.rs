//! What a module of rules says about itself, and how it adds itself to a game.

use std::hash::Hash;

use bevy::{
    ecs::{
        schedule::{InternedSystemSet, ScheduleConfigs},
        system::ScheduleSystem,
    },
    prelude::*,
};

use super::{
    RestockSet, Setup, StepSet, Twist,
    move_rules::MoveRules,
    saved::SavedTypes,
    step::{CollideSet, ScoreSet},
};
use crate::locale::Phrase;

/// Rules that a game has only if its setup calls for them.
pub(super) struct RuleModule {
    pub is_needed: fn(&Setup) -> bool,
    /// Whether the [`Revision`](super::Revision) makes a difference to it in this game.
    pub is_revised: fn(&Setup) -> bool,
    pub plugin: fn(&mut RuleSet),
}

impl RuleModule {
    pub const fn new(is_needed: fn(&Setup) -> bool, plugin: fn(&mut RuleSet)) -> Self {
        Self { is_needed, is_revised: |_| false, plugin }
    }
}

/// Rules that a player asks for by name.
pub(super) struct TwistModule {
    pub name: &'static str,
    /// The values of its parameter, if it has one. The first is the default.
    pub amounts: &'static [u8],
    /// Each pair is named by one of the two.
    pub clashes: &'static [Clash],
    /// Why it cannot work with several snakes.
    pub one_snake_only: Option<fn() -> Phrase>,
    /// Whether a level needs it without asking, for the pieces that it places.
    pub is_implied: fn(&Setup) -> bool,
    /// As for a [`RuleModule`].
    pub is_revised: fn(&Setup) -> bool,
    pub plugin: fn(&mut RuleSet),
}

impl TwistModule {
    /// One that takes no parameter, and goes with everything.
    pub const fn new(name: &'static str, plugin: fn(&mut RuleSet)) -> Self {
        Self {
            name,
            amounts: &[],
            clashes: &[],
            one_snake_only: None,
            is_implied: |_| false,
            is_revised: |_| false,
            plugin,
        }
    }
}

pub(super) struct Clash {
    pub with: Twist,
    /// Completes "they cannot be combined, because ...".
    pub reason: fn() -> Phrase,
}

/// The rules of one game, as they are put together. A twist is a function that adds to them.
///
/// Its systems must be a pure function of the game: no clock, no floats, no `Local`, and nothing
/// that depends on the order of a query.
pub struct RuleSet<'s> {
    pub(super) setup: &'s Setup,
    pub(super) moves: MoveRules,
    pub(super) saved: SavedTypes,
    pub(super) systems: Vec<Rule>,
}

pub(super) struct Rule {
    pub phase: InternedSystemSet,
    pub systems: ScheduleConfigs<ScheduleSystem>,
    /// It also runs before the first step.
    pub stocks_board: bool,
}

impl RuleSet<'_> {
    /// Runs these systems in this part of each step, after the game's own.
    ///
    /// A [preview](super::SnakeView::preview) runs no systems. So computer players and crash grace
    /// do not see what one does to a stride, but they do see the components of pieces.
    pub fn add<M>(&mut self, set: StepSet, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        match set {
            StepSet::Collide => self.add_to(CollideSet::Hazards, systems),
            StepSet::Score => self.add_to(ScoreSet::Effects, systems),
            StepSet::Restock => self.add_to(RestockSet::Review, systems),
            _ => self.add_to(set, systems),
        }
    }

    /// Adds systems that put things on the board: before the first step, and after each.
    pub fn restock<M>(
        &mut self,
        set: RestockSet,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) {
        let (phase, systems) = (set.intern(), systems.into_configs());
        self.systems.push(Rule { phase, systems, stocks_board: true });
    }

    /// Makes a component of snakes or pieces part of a [`Snapshot`](super::Snapshot). It must not
    /// hold an `Entity`, since pieces are spawned anew.
    pub fn save<C: Component + Clone + Hash>(&mut self) {
        self.saved.add_component::<C>();
    }

    /// Adds a resource that each game begins anew, and that is part of a snapshot. It goes when a game
    /// without this plugin begins, so a system outside the rules must take it as an `Option`.
    pub fn init_resource<R: Resource + Default + Clone + Hash>(&mut self) {
        self.saved.add_resource::<R>();
    }

    pub(super) fn add_to<M>(
        &mut self,
        phase: impl SystemSet,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) {
        let (phase, systems) = (phase.intern(), systems.into_configs());
        self.systems.push(Rule { phase, systems, stocks_board: false });
    }
}
