//! A pad's buttons and left stick become intents.

use bevy::{input::gamepad::GamepadButtonStateChangedEvent, prelude::*};

use super::{Action, Device, InputSet, Intent, Intents, keys::read_keys};
use crate::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Gamepad, Stick>();
    let readers = (read_buttons, read_sticks).chain().after(read_keys);
    #[cfg(feature = "window")]
    let readers = (readers, ignore_while_away).chain();
    app.add_systems(PreUpdate, readers.in_set(InputSet::Read));
}

/// Unlike keys, pads are reported to every program, whichever has the focus.
#[cfg(feature = "window")]
fn ignore_while_away(
    mut intents: ResMut<Intents>,
    mut was_away: Local<bool>,
    windows: Query<&Window>,
) {
    let is_away = !windows.is_empty() && windows.iter().all(|window| !window.focused);
    // The frame that wakes on getting the focus back brings all that was pressed during its sleep.
    if std::mem::replace(&mut *was_away, is_away) || is_away {
        intents.take_all(|intent| matches!(intent.device, Device::Pad(_)));
    }
}

pub(crate) const RESTART_BUTTON: GamepadButton = GamepadButton::North;

/// A stick points once it is this far out, and until it is back within [`RELEASE`].
pub(crate) const STICK_THRESHOLD: f32 = 0.55;
const RELEASE: f32 = 0.35;
/// One axis must be this many times the other. Near a diagonal, nothing changes.
const DOMINANCE: f32 = 1.3;

/// The way a pad's stick points.
#[derive(Component, Default)]
struct Stick(Option<Direction>);

fn read_buttons(
    mut messages: MessageReader<GamepadButtonStateChangedEvent>,
    mut intents: ResMut<Intents>,
) {
    for message in messages.read().filter(|message| message.state.is_pressed()) {
        if let Some(action) = action_of(message.button) {
            intents.push(Intent::new(action, Device::Pad(message.entity)));
        }
    }
}

fn action_of(button: GamepadButton) -> Option<Action> {
    Some(match button {
        GamepadButton::DPadUp => Action::Steer(Direction::Up),
        GamepadButton::DPadRight => Action::Steer(Direction::Right),
        GamepadButton::DPadDown => Action::Steer(Direction::Down),
        GamepadButton::DPadLeft => Action::Steer(Direction::Left),
        GamepadButton::South => Action::Confirm,
        GamepadButton::East => Action::Back,
        GamepadButton::West => Action::Hint,
        GamepadButton::Start => Action::Pause,
        GamepadButton::LeftTrigger => Action::Scroll(-1),
        GamepadButton::RightTrigger => Action::Scroll(1),
        RESTART_BUTTON => Action::Restart,
        _ => return None,
    })
}

/// What a button that is down asks for, or else the stick.
pub(crate) fn held_action(pad: &Gamepad) -> Option<Action> {
    let stick = Some(push_of(pad))
        .filter(|push| push.length() >= STICK_THRESHOLD)
        .and_then(clear_direction);
    pad.get_pressed().find_map(|&button| action_of(button)).or(stick.map(Action::Steer))
}

/// With y downward.
fn push_of(pad: &Gamepad) -> Vec2 {
    pad.left_stick() * Vec2::new(1.0, -1.0)
}

fn read_sticks(mut pads: Query<(Entity, &Gamepad, &mut Stick)>, mut intents: ResMut<Intents>) {
    for (entity, pad, mut stick) in &mut pads {
        let push = push_of(pad);
        if push.length() < RELEASE {
            stick.0 = None;
        } else if push.length() >= STICK_THRESHOLD
            && let Some(direction) = clear_direction(push)
            && stick.0.replace(direction) != Some(direction)
        {
            intents.push(Intent::new(Action::Steer(direction), Device::Pad(entity)));
        }
    }
}

/// The direction of a push or a swipe, with y downward, unless it is too near a diagonal to tell.
pub(crate) fn clear_direction(push: Vec2) -> Option<Direction> {
    if push.x.abs() > push.y.abs() * DOMINANCE {
        Some(if push.x > 0.0 { Direction::Right } else { Direction::Left })
    } else if push.y.abs() > push.x.abs() * DOMINANCE {
        Some(if push.y > 0.0 { Direction::Down } else { Direction::Up })
    } else {
        None
    }
}
