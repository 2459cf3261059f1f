//! A computer player thinks between steps, on a task pool and in a copy of the game. No frame waits
//! for it, though a step may.

use std::sync::{Arc, Mutex};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, TaskPool, futures::check_ready},
};

use super::clock::{NotYet, TickSet};
use crate::{
    autopilot::Player,
    rules::{Crash, Direction, GameView, NewGame, NextHeading, Seat, Setup, Simulation, Snapshot},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, (ask, poll_answers).chain().in_set(TickSet::Answer));
    app.add_systems(FixedUpdate, ask.in_set(TickSet::Ask));
}

/// A snake that a computer player steers.
#[derive(Component)]
pub(super) struct Computer(Arc<Mutex<PlayerState>>);

struct PlayerState {
    player: Box<dyn Player + Send>,
    copy: Simulation,
}

impl Computer {
    /// For a setup that has been checked.
    pub fn new(player: impl Player + Send + 'static, setup: Setup) -> Self {
        let copy = NewGame::of_checked(setup).into();
        Self(Arc::new(Mutex::new(PlayerState { player: Box::new(player), copy })))
    }
}

/// The steps that the game had taken when its player was last asked.
#[derive(Component)]
struct Asked(u64);

#[derive(Component)]
#[require(NotYet)]
struct Thinking(Task<Option<Direction>>);

/// An app without Bevy's `TaskPoolPlugin` gets one too.
pub(super) fn thinking_pool() -> &'static AsyncComputeTaskPool {
    AsyncComputeTaskPool::get_or_init(TaskPool::default)
}

fn ask(
    mut commands: Commands,
    game: GameView,
    snakes: Query<(Entity, &Seat, &Computer, Option<&Asked>), Without<Crash>>,
) {
    let (steps, mut snapshot) = (game.progress().steps, None);
    for (snake, &Seat(seat), Computer(state), asked) in &snakes {
        if asked.is_some_and(|asked| asked.0 == steps) || game.progress().is_over() {
            continue;
        }
        let snapshot = snapshot.get_or_insert_with(|| Arc::new(Snapshot::of(game.world()))).clone();
        let state = state.clone();
        let task = thinking_pool().spawn(async move {
            let PlayerState { player, copy } = &mut *state.lock().ok()?;
            copy.restore(&snapshot).ok()?;
            Some(player.choose(copy.view(), seat))
        });
        commands.entity(snake).insert((Asked(steps), Thinking(task)));
    }
}

fn poll_answers(
    mut commands: Commands,
    mut snakes: Query<(Entity, &mut Thinking, &mut NextHeading)>,
) {
    for (snake, mut thinking, mut next) in &mut snakes {
        if let Some(answer) = check_ready(&mut thinking.0) {
            next.0 = answer.unwrap_or(next.0);
            commands.entity(snake).remove::<(Thinking, NotYet)>();
        }
    }
}

/// With whatever they were thinking of.
pub(super) fn dismiss_computers(world: &mut World) {
    let mut computers = world.query_filtered::<Entity, With<Computer>>();
    for snake in Vec::from_iter(computers.iter(world)) {
        world.entity_mut(snake).remove::<(Computer, Thinking, NotYet)>();
    }
}
