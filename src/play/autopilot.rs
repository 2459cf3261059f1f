//! The autopilot is watched. It thinks on a task pool, in a copy of the game that runs ahead, and
//! the game on screen follows its moves. So it can be sped up and stepped back like a replay.

use std::time::{Duration, Instant};

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::{
    GamePlan, Playback, Seeds,
    computer::thinking_pool,
    game::GameStarted,
    plan::PlayingAgain,
    playback::{FollowsPlayback, stop_at_end},
    seek::seek,
};
use crate::{
    autopilot::{Autopilot, Player},
    input::InputSet,
    replay::GameKind,
    rules::{Direction, NewGame, Progress, Setup, Simulation},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_thinking).add_observer(reseed_autopilot);
    app.add_systems(
        PreUpdate,
        take_moves.before(seek).before(stop_at_end).in_set(InputSet::Playback),
    );
}

/// It plays up to 512 times as fast.
const MOST_DOUBLINGS: i32 = 9;
/// Enough for a few seconds of the fastest forward, and for the longest route to be drawn.
const STEPS_AHEAD: u64 = 20_000;
/// It hands over its first moves almost at once, and then more at a time.
const FIRST_THINKING_TIME: Duration = Duration::from_millis(1);
const THINKING_TIME: Duration = Duration::from_millis(40);

#[derive(Component, Debug, Clone)]
#[require(FollowsPlayback)]
pub(crate) struct Autopiloted;

impl GamePlan {
    /// Hands the game to the autopilot, to be watched. Of several snakes it keeps the first.
    pub fn for_autopilot(mut self) -> Self {
        self.setup.level.starts.truncate(1);
        let kind =
            if self.kind == GameKind::Ranked { GameKind::Autopilot } else { GameKind::Practice };
        Self::of(self.setup, kind).with(Autopiloted)
    }
}

#[derive(Component)]
struct PilotTask(Task<Pilot>);

struct Pilot {
    player: Autopilot,
    copy: Simulation,
    moves: Vec<Direction>,
}

impl Pilot {
    fn has_finished(&self) -> bool {
        self.copy.view().progress().is_over() || self.player.has_given_up()
    }

    fn think(mut self, time: Duration) -> PilotTask {
        PilotTask(thinking_pool().spawn(async move {
            let start = Instant::now();
            while !self.has_finished() && start.elapsed() < time {
                let heading = self.player.choose(self.copy.view(), 0);
                self.moves.push(heading);
                self.copy.steer(0, heading);
                self.copy.step();
            }
            self
        }))
    }
}

fn start_thinking(
    started: On<GameStarted>,
    mut commands: Commands,
    games: Query<&Autopiloted>,
    setup: Res<Setup>,
) {
    if games.contains(started.entity) {
        let copy = NewGame::of_checked(setup.clone()).into();
        let pilot = Pilot { player: default(), copy, moves: Vec::new() };
        commands.entity(started.entity).insert(pilot.think(FIRST_THINKING_TIME));
        let mut playback = Playback::new(default(), default(), MOST_DOUBLINGS);
        playback.is_complete = false;
        commands.insert_resource(playback);
    }
}

fn take_moves(
    mut commands: Commands,
    mut games: Query<(Entity, &mut PilotTask)>,
    mut playback: If<ResMut<Playback>>,
    progress: Res<Progress>,
) {
    for (game, mut thinking) in &mut games {
        if playback.length() < progress.steps + STEPS_AHEAD
            && let Some(mut pilot) = check_ready(&mut thinking.0)
        {
            // Of all that is drawn, more moves change only the route.
            if playback.shows_route {
                playback.set_changed();
            }
            let playback = playback.bypass_change_detection();
            pilot.moves.drain(..).for_each(|heading| playback.moves.push(heading));
            playback.is_complete = pilot.has_finished();
            if playback.is_complete {
                commands.entity(game).remove::<PilotTask>();
            } else {
                *thinking = pilot.think(THINKING_TIME);
            }
        }
    }
}

fn reseed_autopilot(
    mut again: On<PlayingAgain>,
    games: Query<&GameKind, With<Autopiloted>>,
    mut seeds: ResMut<Seeds>,
) {
    if games.get(again.entity) == Ok(&GameKind::Autopilot) {
        again.plan.setup.reseed(seeds.draw());
    }
}
