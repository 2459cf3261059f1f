//! A drag, or two fingers on a touchpad, steers. The right button goes back.

use std::time::Duration;

use bevy::{
    input::mouse::{MouseScrollUnit, MouseWheel},
    picking::PickingSystems,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use super::screen::Screen;
use crate::{
    input::{Action, Device, InputSet, Intent, Intents, clear_direction},
    profile::Settings,
    rules::Direction,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PointerMotion>();
    app.configure_sets(PreUpdate, InputSet::Read.after(PickingSystems::Last));
    app.add_systems(PreUpdate, notice_motion.before(PickingSystems::ProcessInput));
    app.add_systems(PreUpdate, read_pointer.after(InputSet::Read).before(InputSet::Observe));
}

/// A pointer is also reported when a window opens, moves or grows under it. That is not the player.
#[derive(Resource, Default)]
pub(super) struct PointerMotion {
    /// In this frame.
    pub has_moved: bool,
    pub has_clicked: bool,
    last_seen: Option<Vec2>,
}

fn notice_motion(mut events: MessageReader<WindowEvent>, mut motion: ResMut<PointerMotion>) {
    (motion.has_moved, motion.has_clicked) = (false, false);
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(now) => {
                let before = motion.last_seen.replace(now.position);
                motion.has_moved |= before.is_some_and(|before| before != now.position);
            }
            WindowEvent::MouseButtonInput(_) => motion.has_clicked = true,
            WindowEvent::CursorEntered(_)
            | WindowEvent::WindowMoved(_)
            | WindowEvent::WindowResized(_) => motion.last_seen = None,
            _ => {}
        }
    }
}

/// In logical pixels.
pub(super) const SWIPE_LENGTH: f32 = 22.0;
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

/// A wheel cannot steer across, and is easily nudged. Where a touchpad is measured in lines too, it
/// gives parts of one.
fn is_notch(wheel: &MouseWheel) -> bool {
    wheel.unit == MouseScrollUnit::Line && wheel.x == 0.0 && wheel.y.fract() == 0.0
}

fn read_pointer(
    mut events: MessageReader<WindowEvent>,
    mut intents: ResMut<Intents>,
    mut swipe: Local<Swipe>,
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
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
            WindowEvent::MouseWheel(wheel) if is_notch(wheel) && screen.shows_game() => None,
            WindowEvent::MouseWheel(MouseWheel { unit, x, y, .. }) => {
                if time.elapsed() - swipe.last_scroll > SCROLL_ENDS {
                    swipe.restart();
                }
                swipe.last_scroll = time.elapsed();
                let pixels = match unit {
                    MouseScrollUnit::Line => SWIPE_LENGTH,
                    MouseScrollUnit::Pixel => window.scale_factor().recip(),
                };
                // The system tells how the content should move, and not how the fingers did.
                let sign = if settings.reverse_swipe { -1.0 } else { 1.0 };
                swipe.extend(Vec2::new(*x, *y) * pixels * sign)
            }
            _ => None,
        };
        if let Some(action) = action {
            intents.push(Intent::new(action, Device::Pointer));
        }
    }
}
