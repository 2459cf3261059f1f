//! Recording a game as it is played.

use std::time::Duration;

use bevy::prelude::*;

use super::{Moves, Replay};
use crate::rules::{
    Direction, GameView, MOST_SNAKES, NewGame, NextHeading, Progress, RuleSet, Seat, Setup,
    SetupError, Simulation, StepSet, Stride,
};

/// The rules that fill the [`Recording`].
pub(crate) fn record_moves(rules: &mut RuleSet) {
    rules.init_resource::<Recording>();
    rules.add(StepSet::Record, record);
}

#[derive(Resource, Clone, Default, Hash)]
pub(crate) struct Recording {
    moves: Moves,
    food_times: Vec<Duration>,
}

impl Recording {
    /// The recorded game, so far.
    pub fn replay(game: GameView) -> Replay {
        let moves = game.world().resource::<Self>().moves.clone();
        Replay::of(game, moves.dealt_to(game.snakes().count()))
    }

    /// The game's time when this many foods had been eaten.
    pub fn time_to(&self, foods: u32) -> Option<Duration> {
        self.food_times.get(foods.checked_sub(1)? as usize).copied()
    }
}

fn record(
    mut recording: ResMut<Recording>,
    snakes: Query<(&Seat, &NextHeading, Option<&Stride>)>,
    progress: Res<Progress>,
) {
    let mut headings = [None; MOST_SNAKES];
    for (seat, next, stride) in &snakes {
        // A twist may have turned a living snake since.
        headings[seat.0] = Some(stride.map_or(next.0, |stride| stride.heading));
    }
    headings.into_iter().flatten().for_each(|heading| recording.moves.push(heading));
    recording.food_times.resize(progress.own_foods() as usize, progress.time);
}

/// A [`Simulation`] that remembers its turns.
pub struct Recorder {
    game: Simulation,
}

impl Recorder {
    /// Lays out a game, on a board whose sides are 128 at most.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        setup.check(1, Setup::LONGEST_SHOWN)?;
        Ok(Self { game: NewGame::of_checked(setup).with_rules(record_moves).into() })
    }

    /// Takes one step, unless the game is over. A seat with no heading here goes straight on.
    pub fn step(&mut self, headings: &[Direction]) {
        for seat in 0..self.view().snakes().count() {
            let straight = || self.view().snakes().nth(seat).map(|snake| snake.heading());
            let heading = headings.get(seat).copied().or_else(straight).unwrap_or_default();
            self.game.steer(seat, heading);
        }
        self.game.step();
    }

    /// The game as it stands.
    pub fn view(&self) -> GameView<'_> {
        self.game.view()
    }

    /// The game so far.
    pub fn finish(self) -> Replay {
        Recording::replay(self.view())
    }
}
