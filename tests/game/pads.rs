//! Pads, through the events that a real driver sends.

use bevy::{input::gamepad::*, prelude::*};
use copperhead::{Direction, play::Phase};

use crate::harness::Harness;

struct Pad(Entity);

impl Pad {
    fn plug_into(game: &mut Harness) -> Self {
        let pad = Self(game.app.world_mut().spawn_empty().id());
        let name = "Test pad".into();
        pad.connect(game, GamepadConnection::Connected { name, vendor_id: None, product_id: None });
        pad
    }

    fn connect(&self, game: &mut Harness, connection: GamepadConnection) {
        game.app.world_mut().write_message(GamepadConnectionEvent::new(self.0, connection));
        game.wait(0);
    }

    fn tap(&self, game: &mut Harness, button: GamepadButton) {
        for value in [1.0, 0.0] {
            let event = RawGamepadButtonChangedEvent::new(self.0, button, value);
            game.app.world_mut().write_message(RawGamepadEvent::Button(event));
        }
        game.wait(0);
    }

    fn push(&self, game: &mut Harness, x: f32, y: f32) {
        for (axis, value) in [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)] {
            let event = RawGamepadAxisChangedEvent::new(self.0, axis, value);
            game.app.world_mut().write_message(RawGamepadEvent::Axis(event));
        }
        game.wait(0);
    }
}

#[test]
fn a_pad_plugged_in_mid_game_steers_and_pauses() {
    let mut game = Harness::classic();
    game.press([KeyCode::ArrowRight]);
    let pad = Pad::plug_into(&mut game);
    pad.tap(&mut game, GamepadButton::DPadDown);
    game.steps(1);
    assert_eq!(game.heading(), Direction::Down);
    pad.tap(&mut game, GamepadButton::Start);
    assert_eq!(game.phase(), Phase::Paused);
}

#[test]
fn unplugging_pauses() {
    let mut game = Harness::classic();
    let pad = Pad::plug_into(&mut game);
    pad.tap(&mut game, GamepadButton::DPadUp);
    pad.connect(&mut game, GamepadConnection::Disconnected);
    assert_eq!(game.phase(), Phase::Paused);
}

#[test]
fn a_slight_push_or_an_exact_diagonal_chooses_nothing() {
    let mut game = Harness::classic();
    let pad = Pad::plug_into(&mut game);
    for (x, y) in [(0.0, 0.4), (0.7, 0.7), (0.7, -0.7), (0.72, 0.68), (0.68, 0.72)] {
        pad.push(&mut game, x, y);
    }
    assert_eq!(game.phase(), Phase::Ready);
}

#[test]
fn a_stick_that_wavers_about_a_diagonal_keeps_its_direction() {
    for (x, y, way) in [(1.0, 0.0, Direction::Right), (0.0, 1.0, Direction::Up)] {
        let mut game = Harness::classic();
        let pad = Pad::plug_into(&mut game);
        pad.push(&mut game, x, y);
        for (x, y) in [(0.75, 0.65), (0.65, 0.75), (0.75, 0.65), (0.65, 0.75)] {
            pad.push(&mut game, x, y);
            game.steps(1);
            assert_eq!(game.heading(), way);
        }
        pad.push(&mut game, y, x);
        game.steps(1);
        assert_ne!(game.heading(), way);
    }
}
