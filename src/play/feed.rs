//! The autopilot thinks on a thread of its own, in a copy of the game that runs a little ahead.
//! The window only follows its moves, so no frame ever waits for it.

use std::{
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use bevy::platform::cell::SyncCell;

use crate::{
    autopilot::{Autopilot, Player},
    replay::Moves,
    rules::{Direction, Setup, Simulation},
};

/// Enough for a second of the fastest forward, and for the longest route to be drawn.
const STEPS_AHEAD: usize = 20_000;

/// Dropping it ends the thread.
pub(super) struct Feed(SyncCell<Receiver<Direction>>);

impl Feed {
    pub fn start(setup: Setup) -> Self {
        let (moves, feed) = mpsc::sync_channel(STEPS_AHEAD);
        thread::spawn(move || {
            let Ok(mut game) = Simulation::new(setup) else {
                return;
            };
            let mut pilot = Autopilot::default();
            while !game.view().progress().is_over() && !pilot.has_given_up() {
                let heading = pilot.choose(game.view(), 0);
                if moves.send(heading).is_err() {
                    return;
                }
                game.steer(0, heading);
                game.step();
            }
        });
        Self(SyncCell::new(feed))
    }

    /// Adds the moves that are ready, for a game that is at this step. False once there are no more.
    pub fn top_up(&mut self, moves: &mut Moves, step: u64) -> bool {
        while moves.steps() < step + STEPS_AHEAD as u64 {
            match self.0.get().try_recv() {
                Ok(heading) => moves.push(heading),
                Err(lack) => return lack == TryRecvError::Empty,
            }
        }
        true
    }
}
