//! A game that has ended waits while its replay is watched, and then comes back as it was.

use bevy::{ecs::entity_disabling::Disabled, prelude::*};

use super::{Clock, Game, GamePlan, Ghost, Phase, Watching, leave, replay_so_far};
use crate::rules::Snapshot;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(forget_with_replay);
}

#[derive(Resource)]
pub(crate) struct SuspendedGame {
    /// Its place and its match stay on it, unseen by any query.
    game: Entity,
    plan: GamePlan,
    board: Snapshot,
    ghost: Option<Ghost>,
}

/// Shows the replay of the game in hand, which has ended.
pub(crate) fn watch_again(world: &mut World) {
    let Some(game) = Game::find(world).filter(|it| !it.contains::<Watching>()).map(|it| it.id())
    else {
        return;
    };
    let (replay, board) = (replay_so_far(world), Snapshot::of(world));
    let (plan, ghost) = (world.resource::<GamePlan>().clone(), world.remove_resource());
    world.entity_mut(game).insert(Disabled);
    GamePlan::watch(replay).begin(world);
    world.insert_resource(SuspendedGame { game, plan, board, ghost });
}

impl SuspendedGame {
    /// Puts the replay away, and the game back in hand.
    pub fn restore(world: &mut World) {
        let Some(Self { game, plan, board, ghost }) = world.remove_resource() else {
            return;
        };
        leave(world);
        plan.lay_out(world, true);
        world.flush();
        board.restore(world).expect("both have the plan's setup");
        world.entity_mut(game).remove::<Disabled>();
        if let Some(ghost) = ghost {
            world.insert_resource(ghost);
        }
        world.insert_resource(plan);
        world.insert_resource(Clock::long_over());
        world.resource_mut::<NextState<Phase>>().set(Phase::Over);
    }
}

/// Another game has taken the replay's place.
fn forget_with_replay(
    _: On<Remove, Watching>,
    mut commands: Commands,
    suspended: If<Res<SuspendedGame>>,
) {
    commands.entity(suspended.game).despawn();
    commands.remove_resource::<SuspendedGame>();
}
