//! From the lobby to the podium.

mod lobby;
mod rounds;

use bevy::{
    input::gamepad::{GamepadConnection, GamepadConnectionEvent},
    prelude::*,
};

use super::harness::Desk;
use crate::{
    play::{Match, Phase},
    rules::Direction,
    versus::{Arena, Lobby},
};

impl Desk {
    /// In the lobby, with the arena that has no walls.
    fn in_lobby(mut self) -> Self {
        self.click("Versus");
        self.lobby().rules.arena = Arena::Shipped(0);
        self.settle();
        self
    }

    fn lobby(&mut self) -> Mut<'_, Lobby> {
        self.world().resource_mut()
    }

    fn seats(&mut self) -> Vec<String> {
        self.lobby().taken().map(|(_, seat)| seat.control.to_string()).collect()
    }

    fn standings(&mut self) -> Match {
        let world = self.world();
        world.query::<&Match>().single(world).unwrap().clone()
    }

    fn headings(&self) -> Vec<Direction> {
        self.game().snakes().map(|snake| snake.heading()).collect()
    }

    fn until_running(&mut self) {
        self.until(|desk| desk.phase() == Phase::Running);
    }

    fn next_step(&mut self) {
        let steps = self.game().progress().steps;
        self.until(|desk| desk.game().progress().steps > steps);
    }

    /// The next button is on a pad that the system takes for another.
    fn unplug_pad(&mut self) {
        let pad = self.pad.take().unwrap();
        self.world()
            .write_message(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected));
        self.settle();
    }
}
