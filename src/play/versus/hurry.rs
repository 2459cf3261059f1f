//! Once the last person is out, the rest of a round plays fast, and a key skips to its result.

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready, futures_lite::future::yield_now},
};

use super::slow_motion::{self, SlowMotion, jump_to};
use crate::{
    autopilot::{Player, Rival},
    input::{Action, InputSet, Intents},
    play::{
        Clock, Contender, Lineup, Phase, clock::NotYet, computer::thinking_pool, game::end_game,
    },
    replay::record_moves,
    rules::{
        GameView, NewGame, Progress, Setup, Simulation, Snapshot,
        party::{Round, STEPS_ON_BOARD},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_skipping = any_with_component::<Skipping>;
    let systems = (
        hurry.run_if(resource_exists::<Round>),
        take_skip.pipe(skip),
        finish_skip.run_if(is_skipping),
    );
    let systems = systems.chain().run_if(in_state(Phase::Running)).after(slow_motion::advance);
    app.add_systems(PreUpdate, systems.in_set(InputSet::Playback));
}

const RATE: f32 = 4.0;

/// No person is left in the round, so it can be skipped.
#[derive(Component)]
pub(crate) enum Hurry {
    Fast,
    /// A match between computers is there to be watched, so it keeps its pace.
    Watched,
    Skipping,
}

/// The rest of the round is being played in a copy, while the game waits.
#[derive(Component)]
#[require(NotYet)]
struct Skipping(Task<Option<Snapshot>>);

fn hurry(
    mut commands: Commands,
    game: Single<(Entity, &Lineup, &SlowMotion, Has<Hurry>)>,
    mut clock: ResMut<Clock>,
    round: Res<Round>,
    progress: Res<Progress>,
) {
    let (game, lineup, slow_motion, has_hurry) = *game;
    // A person gets to see their own crash.
    let is_gone = |seat: usize| {
        let seat = &round.seats[seat];
        seat.is_out() && seat.died.is_some_and(|died| progress.steps >= died + STEPS_ON_BOARD)
    };
    let is_on = matches!(slow_motion, SlowMotion::Awaited) && !progress.is_over();
    match (has_hurry, is_on && lineup.people().all(is_gone)) {
        (false, true) => {
            let is_fast = lineup.people().next().is_some();
            clock.watched_rate = is_fast.then_some(RATE);
            commands.entity(game).insert(if is_fast { Hurry::Fast } else { Hurry::Watched });
        }
        (true, false) => _ = commands.entity(game).remove::<Hurry>(),
        _ => {}
    }
}

fn take_skip(games: Query<(), With<Hurry>>, mut intents: ResMut<Intents>) -> bool {
    !games.is_empty() && intents.take_all(|intent| intent.action == Action::Confirm) > 0
}

fn skip(
    In(is_asked): In<bool>,
    mut commands: Commands,
    game: GameView,
    matches: Query<(Entity, &Lineup), Without<Skipping>>,
    setup: Res<Setup>,
) {
    for (entity, lineup) in matches.iter().filter(|_| is_asked) {
        let (now, setup, lineup) = (Snapshot::of(game.world()), setup.clone(), lineup.clone());
        let task = thinking_pool().spawn(async move { play_to_end(setup, &now, &lineup).await });
        commands.entity(entity).insert((Skipping(task), Hurry::Skipping));
    }
}

async fn play_to_end(setup: Setup, now: &Snapshot, lineup: &Lineup) -> Option<Snapshot> {
    let mut game = Simulation::from(NewGame::of_checked(setup.clone()).with_rules(record_moves));
    game.restore(now).ok()?;
    let rival = |(seat, contender): (usize, &Contender)| match *contender {
        Contender::Computer(skill) => Some((seat, Rival::for_seat(skill, &setup, seat))),
        Contender::Person(_) => None,
    };
    let mut rivals = Vec::from_iter(lineup.iter().enumerate().filter_map(rival));
    while !game.view().progress().is_over() {
        for (seat, rival) in &mut rivals {
            let heading = rival.choose(game.view(), *seat);
            game.steer(*seat, heading);
        }
        game.step();
        // So that the task stops if the round is left.
        yield_now().await;
    }
    Some(game.save())
}

fn finish_skip(world: &mut World) {
    let mut skips = world.query::<(Entity, &mut Skipping)>();
    let done =
        skips.iter_mut(world).find_map(|(game, mut it)| Some((game, check_ready(&mut it.0)?)));
    let Some((game, end)) = done else { return };
    world.entity_mut(game).remove::<(Skipping, NotYet)>();
    if let Some(end) = end {
        world.entity_mut(game).remove::<(Hurry, SlowMotion)>();
        jump_to(world, &end);
        // The result is shown in this very frame, so the round must be counted now.
        world.run_system_cached(end_game).expect("it needs only the world");
    }
}
