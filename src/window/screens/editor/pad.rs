//! The buttons of a pad that only the editor uses, and a direction that is held.

use std::time::Duration;

use bevy::{input_focus::InputFocus, prelude::*, window::PrimaryWindow};

use super::{
    edits::Edit,
    state::{Board, Editor},
};
use crate::{
    input::{STICK_THRESHOLD, clear_direction},
    rules::Direction,
    window::attention::LastDevice,
};

const BUTTONS: [(GamepadButton, Edit); 3] = [
    (GamepadButton::LeftTrigger2, Edit::NextTool(-1)),
    (GamepadButton::RightTrigger2, Edit::NextTool(1)),
    (GamepadButton::Select, Edit::NextGesture),
];
/// A held direction repeats as a key does.
const FIRST_REPEAT: Duration = Duration::from_millis(320);
const REPEAT: Duration = Duration::from_millis(70);

#[derive(Default)]
pub(super) struct HeldDirection {
    way: Option<Direction>,
    next_step: Duration,
}

pub(super) fn follow(
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut device: ResMut<LastDevice>,
    mut held: Local<HeldDirection>,
    pads: Query<&Gamepad>,
    window: Single<&Window, With<PrimaryWindow>>,
    board: Single<Entity, With<Board>>,
    focus: Res<InputFocus>,
    time: Res<Time<Real>>,
) {
    // Pads are reported to every program, whichever has the focus.
    let pads = || pads.iter().filter(|_| window.focused);
    let is_pressed = |button| pads().any(|pad| pad.just_pressed(button));
    for (_, edit) in BUTTONS.into_iter().filter(|&(button, _)| is_pressed(button)) {
        device.set_if_neq(LastDevice::Pad);
        commands.trigger(edit);
    }
    let is_on_board = focus.get() == Some(*board);
    let pushes = pads().map(|pad| (pad.dpad() + pad.left_stick()) * Vec2::new(1.0, -1.0));
    let way = pushes.filter(|push| push.length() >= STICK_THRESHOLD).find_map(clear_direction);
    match way.filter(|_| is_on_board) {
        way if way != held.way => {
            *held = HeldDirection { way, next_step: time.elapsed() + FIRST_REPEAT };
        }
        Some(way) if time.elapsed() >= held.next_step => {
            held.next_step = time.elapsed() + REPEAT;
            editor.step_cursor(way);
        }
        _ => {}
    }
}
