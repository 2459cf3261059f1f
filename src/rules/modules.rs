//! Which modules a game has, and building its step from just those.

use bevy::{
    ecs::schedule::{InternedSystemSet, ScheduleCleanupPolicy},
    prelude::*,
};

use super::{
    RuleSet, Setup, Step, StepSet, Twist, Twists, bonus, collision, commit, eating, enemies, food,
    goal, movement,
    party::{self, Party},
    placed, round,
    rule_set::{Rule, RuleModule},
    rush,
    saved::{SavedTypes, Values},
    scoring, spawn, step, stranded,
};

const CORE: [fn(&mut RuleSet); 7] = [
    spawn::plugin,
    movement::plugin,
    eating::plugin,
    collision::plugin,
    commit::plugin,
    scoring::plugin,
    food::plugin,
];

const MODULES: [RuleModule; 9] = [
    movement::PORTALS,
    bonus::MODULE,
    round::MODULE,
    party::MODULE,
    placed::MODULE,
    enemies::MODULE,
    goal::MODULE,
    stranded::MODULE,
    rush::MODULE,
];

impl Setup {
    /// Those that its rules name, and those that its level's pieces need.
    pub(crate) fn twists_in_play(&self) -> impl Iterator<Item = Twist> {
        let is_on =
            |twist: &Twist| self.rules.twists.has(*twist) || (twist.module().is_implied)(self);
        Twist::ALL.iter().copied().filter(is_on)
    }
}

/// Whether the revision of the rules makes a difference to this game.
pub(super) fn is_revised(setup: &Setup) -> bool {
    MODULES.iter().any(|module| (module.is_revised)(setup))
        || setup.twists_in_play().any(|twist| (twist.module().is_revised)(setup))
}

/// The plugins that this game has beyond what its setup says.
#[derive(Resource, Clone, Default)]
pub(super) struct ExtraRules(pub Vec<fn(&mut RuleSet)>);

impl<'s> RuleSet<'s> {
    fn of(setup: &'s Setup, extras: &ExtraRules) -> Self {
        let mut rules = Self { setup, moves: default(), saved: default(), systems: Vec::new() };
        let modules = MODULES.iter().filter(|module| (module.is_needed)(setup));
        CORE.into_iter().chain(modules.map(|it| it.plugin)).for_each(|plugin| plugin(&mut rules));

        let untwisted = rules.systems.len();
        let twists = setup.twists_in_play().map(|twist| twist.module().plugin);
        twists.chain(extras.0.iter().copied()).for_each(|plugin| plugin(&mut rules));
        rules.moves.is_twisted |= !rules.moves.hazards.is_empty()
            || rules.systems[untwisted..].iter().any(|it| it.phase != StepSet::Record.intern());
        collision::finish(&mut rules);
        rules
    }
}

/// The systems of [`Step`] that belong to the game in hand. An app's own stay from game to game.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct GameSystems;

/// Those that share a phase run in the order in which they were added.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Slot(InternedSystemSet, usize);

/// What [`Step`] was last built for.
#[derive(Resource, PartialEq)]
pub(super) struct Installed(Twists, Option<Party>, [bool; MODULES.len()]);

impl Installed {
    fn for_game(setup: &Setup) -> Self {
        let needed = MODULES.map(|module| (module.is_needed)(setup));
        Self(setup.rules.twists, setup.party.clone(), needed)
    }
}

/// A program may change the setup in mid-game, or begin a game from within a step.
pub(super) fn is_outdated(setup: Res<Setup>, installed: Option<Res<Installed>>) -> bool {
    setup.is_changed() && installed.is_none_or(|it| *it != Installed::for_game(&setup))
}

/// Replaces the last game's systems with those of the [`Setup`] in the world.
pub(super) fn install(world: &mut World, values: Values) {
    let setup = world.resource::<Setup>().clone();
    let RuleSet { moves, saved, systems, .. } = RuleSet::of(&setup, world.resource());
    saved.insert_resources(world, values);
    world.insert_resource(moves);
    world.insert_resource(saved);
    world.remove_resource::<Installed>();
    let replace = |world: &mut World, step: &mut Schedule| {
        let policy = ScheduleCleanupPolicy::RemoveSystemsOnlyAllowBreakages;
        // It fails only if there are none yet, or as running the schedule will.
        step.remove_systems_in_set(GameSystems, world, policy).ok();
        add_rules(step, systems);
        SavedTypes::remove_other_resources(world);
        world.insert_resource(Installed::for_game(&setup));
    };
    world.try_schedule_scope(Step, replace).ok();
}

/// Puts the first food on the board, and whatever else the modules begin with.
pub(super) fn stock_board(world: &mut World) {
    let mut rules = RuleSet::of(world.resource(), world.resource()).systems;
    rules.retain(|rule| rule.stocks_board);
    let mut schedule = Schedule::default();
    step::configure(&mut schedule);
    add_rules(&mut schedule, rules);
    schedule.run(world);
}

fn add_rules(schedule: &mut Schedule, rules: Vec<Rule>) {
    let mut phases = Vec::new();
    for Rule { phase, systems, .. } in rules {
        let place = phases.iter().filter(|&&earlier| earlier == phase).count();
        phases.push(phase);
        schedule.configure_sets(Slot(phase, place).in_set(phase).before(Slot(phase, place + 1)));
        schedule.add_systems(systems.in_set(Slot(phase, place)).in_set(GameSystems));
    }
}
