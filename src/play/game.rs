//! The game in hand is an entity. Its components say what kind of game it is, and each of those has
//! a plugin that observes the events here.

use std::sync::Arc;

use bevy::prelude::*;
use jiff::Timestamp;

use crate::{
    profile::Settings,
    replay::{Recording, Replay},
    rules::{GameView, Progress, ReplacingGame, Setup, Snapshot},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recording>();
    // A program may begin a game by the rules alone.
    app.add_observer(|_: On<ReplacingGame>, mut commands: Commands| {
        commands.run_system_cached(close_game)
    });
    let is_over = |progress: Res<Progress>| progress.is_changed() && progress.is_over();
    app.add_systems(PostUpdate, end_game.run_if(is_over).in_set(Bookkeeping));
}

/// Where a game is ended and saved, by systems that read the whole world.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Bookkeeping;

/// There is one at most.
#[derive(Component)]
pub(crate) struct Game;

impl Game {
    pub fn find(world: &World) -> Option<EntityRef<'_>> {
        world.try_query_filtered::<EntityRef, With<Self>>()?.iter(world).next()
    }
}

/// It is played, not watched, so its moves are recorded.
#[derive(Component, Debug, Clone, Default)]
pub(super) struct Recorded;

/// One person plays it, with one snake.
#[derive(Component, Debug, Clone)]
pub(crate) struct Solo;

/// When the game ended. [`GameEnded`] has been triggered for it.
#[derive(Component)]
struct Ended(Timestamp);

/// The board is laid out, and no step has been taken.
#[derive(EntityEvent)]
pub(super) struct GameStarted {
    pub entity: Entity,
}

/// A recorded game is over, or has been given up for another try. It comes once.
#[derive(EntityEvent)]
pub(super) struct GameEnded {
    pub entity: Entity,
    pub replay: Arc<Replay>,
}

/// A recorded game is put away before its end.
#[derive(EntityEvent)]
pub(super) struct GameLeft {
    pub entity: Entity,
    pub replay: Arc<Replay>,
}

/// The recorded game in hand, signed and dated.
pub(crate) fn replay_so_far(world: &World) -> Arc<Replay> {
    let ended = Game::find(world).and_then(|game| game.get::<Ended>());
    replay_dated(world, ended.map_or_else(Timestamp::now, |ended| ended.0))
}

fn replay_dated(world: &World, date: Timestamp) -> Arc<Replay> {
    let mut replay = Recording::replay(GameView::new(world));
    let game = Game::find(world);
    replay.header.kind = game.and_then(|game| game.get()).copied().unwrap_or_default();
    replay.header.roster = game.and_then(|game| game.get()).cloned().unwrap_or_default();
    signed(replay, world.resource(), date)
}

pub(super) fn signed(mut replay: Replay, settings: &Settings, date: Timestamp) -> Arc<Replay> {
    replay.header.player.clone_from(&settings.name.0);
    replay.header.date = Some(date);
    Arc::new(replay)
}

/// Puts the game in hand at another of its steps.
pub(super) fn restore_board(world: &mut World, snapshot: &Snapshot) {
    // It fails only if a program has changed the setup, and then the game stays where it is.
    snapshot.restore(world).ok();
    // Whatever shows the game starts afresh when the setup changes, as it must after a jump.
    world.resource_mut::<Setup>().set_changed();
}

/// The game in hand, if there is something of it to lose.
fn open_game(world: &World) -> Option<Entity> {
    let has_begun = world.resource::<Progress>().steps > 0;
    let is_open = |game: &EntityRef| game.contains::<Recorded>() && !game.contains::<Ended>();
    Game::find(world).filter(|game| has_begun && is_open(game)).map(|game| game.id())
}

pub(super) fn end_game(world: &World, mut commands: Commands) {
    if let Some(entity) = open_game(world) {
        let now = Timestamp::now();
        commands.entity(entity).insert(Ended(now));
        commands.trigger(GameEnded { entity, replay: replay_dated(world, now) });
    }
}

/// Announces its end, or that it is left, and despawns it.
pub(super) fn close_game(world: &World, mut commands: Commands) {
    if let Some(entity) = open_game(world) {
        let replay = replay_so_far(world);
        match world.resource::<Progress>().is_over() {
            true => commands.trigger(GameEnded { entity, replay }),
            false => commands.trigger(GameLeft { entity, replay }),
        }
    }
    if let Some(game) = Game::find(world) {
        commands.entity(game.id()).despawn();
    }
}
