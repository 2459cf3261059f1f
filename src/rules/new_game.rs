//! Beginning a game.

use bevy::prelude::*;

use super::{
    Cell, Edges, Progress, RuleSet, Setup, SetupError, clear_game,
    food::FoodSource,
    modules::{self, ExtraRules},
    saved::Values,
    spawn::{spawn_border, spawn_level, spawn_snakes},
    spawnable::SpawnableCells,
    warps::Warps,
};

/// A game to begin: queue it as a command in an app with the [`RulesPlugin`](super::RulesPlugin),
/// where it replaces any other, or make a [`Simulation`](super::Simulation) of it.
///
/// Keys, scores and saving are for games that a [`GamePlan`](crate::play::GamePlan) begins.
#[derive(Debug, Clone)]
pub struct NewGame {
    setup: Setup,
    food: FoodSource,
    has_border: bool,
    extra_rules: Vec<fn(&mut RuleSet)>,
}

impl NewGame {
    /// A game on a board with sides from 1 to [`Setup::LONGEST_SIDE`].
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        setup.check(1, Setup::LONGEST_SIDE)?;
        Ok(Self::of_checked(setup))
    }

    pub(crate) fn of_checked(setup: Setup) -> Self {
        let has_random_food = setup.level.has_random_food();
        let food = if has_random_food { FoodSource::Seeded } else { FoodSource::Listed(default()) };
        Self { setup, food, has_border: false, extra_rules: Vec::new() }
    }

    /// Adds a twist of your own. A [`Setup`] cannot name it, so a replay cannot hold such a game.
    pub fn with_rules(mut self, plugin: fn(&mut RuleSet)) -> Self {
        self.extra_rules.push(plugin);
        self
    }

    pub(super) fn with_food(self, food: impl IntoIterator<Item = Cell>) -> Self {
        Self { food: FoodSource::Listed(food.into_iter().collect()), ..self }
    }

    /// A solid edge is built of wall entities.
    pub(crate) fn with_border(self) -> Self {
        Self { has_border: true, ..self }
    }
}

/// Whoever keeps something of the game in hand must take it now.
#[derive(Event)]
pub(crate) struct ReplacingGame;

impl Command for NewGame {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.trigger(ReplacingGame);
        world.flush();
        self.lay_out(world);
    }
}

impl NewGame {
    pub(crate) fn lay_out(self, world: &mut World) {
        let Self { setup, food, has_border, extra_rules } = self;
        clear_game(world);
        world.insert_resource(setup.clone());
        world.insert_resource(ExtraRules(extra_rules));
        modules::install(world, Values::Reset);

        let heads: Vec<Cell> = setup.starts().iter().map(|start| start.cell).collect();
        world.insert_resource(SpawnableCells::of(&setup, world.resource(), &heads));
        world.insert_resource(Warps::of(setup.level.portals.iter().copied()));
        world.insert_resource(Progress { step_time: setup.rules.speed.step_time(), ..default() });
        world.insert_resource(food);

        spawn_level(world, &setup.level);
        if has_border && setup.rules.edges == Edges::Solid {
            spawn_border(world, setup.rules.size);
        }
        spawn_snakes(world, &setup);
        modules::stock_board(world);
    }
}
