//! What a world needs before it can hold a game.

use bevy::prelude::*;

use super::{
    Ate, BonusAppeared, CellIndex, Died, Edible, Guarded, Leapt, Level, LevelEvent, Mark, Paired,
    Portal, Position, Progress, Pushable, Rules, Segment, Setup, Steers, Step, Timed, Twists,
    modules::{self, ExtraRules},
    move_rules::MoveRules,
    pieces::FixedWall,
    saved::Values,
    shrink::shrink,
    snake::SeatIndex,
    spawn::spawn_level,
    spawnable::SpawnableCells,
    step,
    warps::Warps,
};

/// Adds the [`Step`] schedule. A [`NewGame`](super::NewGame) fills it with that game's rules, and
/// something else decides when it runs: [`take_step`](super::take_step), or the clock of
/// [`PlayPlugin`](crate::play::PlayPlugin).
pub struct RulesPlugin;

impl Plugin for RulesPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Setup>().init_resource::<Progress>().init_resource::<ExtraRules>();
        app.init_resource::<CellIndex>().init_resource::<SeatIndex>();
        app.init_resource::<Warps>().init_resource::<MoveRules>().init_resource::<SpawnableCells>();
        app.add_message::<Ate>().add_message::<Died>().add_message::<BonusAppeared>();
        app.add_message::<LevelEvent>();
        app.add_observer(shrink).edit_schedule(Step, step::configure);
        let reinstall = |world: &mut World| modules::install(world, Values::Kept);
        app.add_systems(FixedPreUpdate, reinstall.run_if(modules::is_outdated));
        // A query on a shared world cannot register what it names.
        app.world_mut().register_bundle::<(
            Position,
            Segment,
            FixedWall,
            Portal,
            Edible,
            Guarded,
            Paired,
            Pushable,
            Mark,
        )>();
        app.world_mut().register_bundle::<(Leapt, Steers, Timed)>();
    }
}

/// A world with the rules and no game.
pub(super) fn bare_world() -> World {
    let mut app = App::empty();
    RulesPlugin.build(&mut app);
    std::mem::take(app.world_mut())
}

/// A world with a level on its board and no snakes, to be drawn or examined. It need not be playable.
pub(crate) fn level_world(rules: Rules, level: &Level) -> World {
    let mut world = bare_world();
    let setup = Setup::new(Rules { twists: Twists::default(), ..rules }, 0);
    world.insert_resource(Setup { level: level.clone(), ..setup });
    world.insert_resource(Warps::of(level.portals.iter().copied()));
    spawn_level(&mut world, level);
    world
}
