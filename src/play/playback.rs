//! A game that is watched: the snakes follow a list of moves, at a pace of the viewer's choice.

use bevy::prelude::*;

use super::{
    Clock, Phase,
    clock::{NotYet, TickSet},
    game::GameStarted,
};
use crate::{
    input::InputSet,
    replay::{Checkpoints, Moves},
    rules::{Cell, GameView, NextHeading, Progress, Seat},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_at_once).add_observer(
        |_: On<Remove, FollowsPlayback>, mut commands: Commands| {
            commands.remove_resource::<Playback>();
        },
    );
    let is_watching = resource_exists::<Playback>;
    app.add_systems(FixedUpdate, follow.run_if(is_watching).in_set(TickSet::Follow));
    let systems = (set_pace, stop_at_end).chain().run_if(is_watching);
    app.add_systems(PreUpdate, systems.in_set(InputSet::Playback));
}

/// In doublings, since rates are powers of two.
const SLOWEST: i32 = -1;
/// Beyond so many doublings a tick holds several steps, since it costs far more than a step.
const FASTEST_TICKS: i32 = 4;

/// On the entity of a game that is watched. The [`Playback`] goes when this does.
#[derive(Component, Default)]
pub(super) struct FollowsPlayback;

/// There while a game is watched and not played.
#[derive(Resource)]
pub struct Playback {
    pub(super) moves: Moves,
    /// No more moves will come.
    pub(super) is_complete: bool,
    pub(super) checkpoints: Checkpoints,
    pub(super) target: Option<u64>,
    doublings: i32,
    most_doublings: i32,
    pub(crate) shows_route: bool,
}

impl Playback {
    pub(super) fn new(moves: Moves, checkpoints: Checkpoints, most_doublings: i32) -> Self {
        Self {
            moves,
            is_complete: true,
            checkpoints,
            target: None,
            doublings: 0,
            most_doublings,
            shows_route: false,
        }
    }

    /// Goes to the board as it was after this many steps, within a frame unless the way is long.
    pub fn seek(&mut self, step: u64) {
        self.target = Some(step.min(self.length()));
    }

    /// How many times faster than life it plays.
    pub fn rate(&self) -> f32 {
        (self.doublings as f32).exp2()
    }

    /// Doubles the rate this many times, or halves it if negative. It stays from 0.5 to 16, or
    /// to 512 for the autopilot.
    pub fn change_rate(&mut self, doublings: i32) {
        self.doublings =
            self.doublings.saturating_add(doublings).clamp(SLOWEST, self.most_doublings);
    }

    /// How many steps there are to see, so far.
    pub fn length(&self) -> u64 {
        self.moves.steps()
    }

    /// The step that is shown, or that a long seek has yet to reach.
    pub(crate) fn destination(&self, progress: &Progress) -> u64 {
        self.target.unwrap_or(progress.steps)
    }

    /// Whether there is no more to see.
    pub(crate) fn is_at_end(&self, progress: &Progress) -> bool {
        progress.is_over() || (progress.steps >= self.length() && self.is_complete)
    }

    /// Whether the moves have run out before the game's end.
    fn is_given_up(&self, progress: &Progress) -> bool {
        self.is_at_end(progress) && !progress.is_over()
    }

    pub(crate) fn is_seeking(&self) -> bool {
        self.target.is_some()
    }

    pub(super) fn steps_a_tick(&self) -> u32 {
        1 << (self.doublings - FASTEST_TICKS).max(0)
    }

    /// The cells that the first snake will enter, as far as its next meal or push.
    pub(crate) fn route(&self, game: GameView) -> Vec<Cell> {
        let (snake, mut cell, mut route) = (game.snake(), game.snake().head(), Vec::new());
        for heading in (game.progress().steps..).map_while(|step| self.moves.get(step, 0)) {
            let Some(stride) = snake.preview_from(cell, heading) else {
                break;
            };
            cell = stride.entry();
            route.push(cell);
            if stride.eats_food()
                || stride.push.is_some()
                || !game.rules().size.contains(cell)
                || route.len() >= game.rules().size.area() as usize
            {
                break;
            }
        }
        route
    }
}

fn start_at_once(
    started: On<GameStarted>,
    games: Query<(), With<FollowsPlayback>>,
    mut next: ResMut<NextState<Phase>>,
) {
    if games.contains(started.entity) {
        next.set(Phase::Running);
    }
}

pub(super) fn set_pace(playback: Res<Playback>, mut clock: ResMut<Clock>) {
    clock.watched_rate = Some(playback.rate() / playback.steps_a_tick() as f32);
}

fn follow(
    mut commands: Commands,
    mut snakes: Query<(Entity, &Seat, &mut NextHeading, Has<NotYet>)>,
    playback: Res<Playback>,
    progress: Res<Progress>,
) {
    for (snake, seat, mut next, was_waiting) in &mut snakes {
        let answer = playback.moves.get(progress.steps, seat.0).filter(|_| !playback.is_seeking());
        next.0 = answer.unwrap_or(next.0);
        match (answer, was_waiting) {
            (Some(_), true) => _ = commands.entity(snake).remove::<NotYet>(),
            (None, false) => _ = commands.entity(snake).insert(NotYet),
            _ => {}
        }
    }
}

/// A game that was given up has no end in the rules.
pub(super) fn stop_at_end(
    mut next: ResMut<NextState<Phase>>,
    phase: Res<State<Phase>>,
    playback: Res<Playback>,
    progress: Res<Progress>,
) {
    if playback.is_given_up(&progress)
        && *phase == Phase::Running
        && matches!(*next, NextState::Unchanged)
    {
        next.set(Phase::Paused);
    }
}
