//! A drag, or two fingers on a touchpad, steers. The right button goes back.

use std::time::Duration;

use bevy::{
    input::mouse::{MouseScrollUnit, MouseWheel},
    prelude::*,
    window::WindowEvent,
};

use crate::{
    play::{Action, Device, InputSet, Intent, Intents, clear_direction},
    rules::Direction,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_pointer.after(InputSet::Read).before(InputSet::Files));
}

/// In logical pixels.
const SWIPE_LENGTH: f32 = 22.0;
/// A touchpad's swipe has ended once it has been still for this long.
const SCROLL_ENDS: Duration = Duration::from_millis(150);

#[derive(Default)]
struct Swipe {
    is_dragging: bool,
    cursor: Option<Vec2>,
    last_scroll: Duration,
    travelled: Vec2,
    /// One long stroke is one turn.
    sent: Option<Direction>,
}

impl Swipe {
    fn restart(&mut self) {
        self.travelled = Vec2::ZERO;
        self.sent = None;
    }

    fn extend(&mut self, by: Vec2) -> Option<Action> {
        self.travelled += by;
        if self.travelled.length() < SWIPE_LENGTH {
            return None;
        }
        let direction = clear_direction(std::mem::take(&mut self.travelled))?;
        (self.sent.replace(direction) != Some(direction)).then_some(Action::Steer(direction))
    }
}

fn read_pointer(
    mut events: MessageReader<WindowEvent>,
    mut intents: ResMut<Intents>,
    mut swipe: Local<Swipe>,
    time: Res<Time<Real>>,
) {
    for event in events.read() {
        let action = match event {
            WindowEvent::MouseButtonInput(click) => {
                swipe.restart();
                swipe.is_dragging = click.button == MouseButton::Left && click.state.is_pressed();
                (click.button == MouseButton::Right && click.state.is_pressed())
                    .then_some(Action::Back)
            }
            WindowEvent::CursorMoved(moved) => {
                let from = swipe.cursor.replace(moved.position).filter(|_| swipe.is_dragging);
                from.and_then(|from| swipe.extend(moved.position - from))
            }
            WindowEvent::MouseWheel(MouseWheel { unit, x, y, .. }) => {
                if time.elapsed() - swipe.last_scroll > SCROLL_ENDS {
                    swipe.restart();
                }
                swipe.last_scroll = time.elapsed();
                let pixels = if *unit == MouseScrollUnit::Line { SWIPE_LENGTH } else { 1.0 };
                swipe.extend(Vec2::new(*x, *y) * pixels)
            }
            _ => None,
        };
        if let Some(action) = action {
            intents.push(Intent::new(action, Device::Pointer));
        }
    }
}
