//! The window opens as it was left, as far as the screen has room. Its size, whether it is
//! maximised, and its monitor are kept apart, so that none overwrites another.

use std::time::Duration;

use bevy::{
    ecs::{relationship::RelationshipTarget, system::NonSendMarker},
    prelude::*,
    window::{
        HasWindows, Monitor, OnMonitor, PrimaryMonitor, PrimaryWindow, WindowEvent, WindowMode,
    },
    winit::WINIT_WINDOWS,
};

use super::Hidden;
use crate::{
    profile::{Bounded, MonitorName, Settings},
    window::FrameSet,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Desktop>().init_resource::<FittedSize>();
    app.add_systems(Startup, place_window).add_systems(First, restore_maximised);
    let has_lost_monitor = any_component_removed::<Monitor>;
    app.add_systems(Update, shrink_to_fit.run_if(has_lost_monitor).before(FrameSet::Measure));
    app.add_systems(PostUpdate, remember_placement);
    app.add_observer(unlink_from_monitor);
}

/// In logical pixels, for a title bar,
const FRAME: Vec2 = Vec2::new(8.0, 40.0);
/// and for a task bar or a dock, where the system does not say how large it is.
const PANELS: Vec2 = Vec2::new(0.0, 56.0);
/// A drag resizes many times a second, and only the last size is worth saving.
const SETTLES: Duration = Duration::from_millis(400);

/// What is known of the room on the screen.
#[derive(Resource, Default, Clone, Copy)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(super) enum Desktop {
    #[default]
    Unknown,
    /// There is no window manager, so nothing takes any room.
    Bare,
    /// What the panels leave of all the monitors, in physical pixels.
    WorkArea(Rect),
    /// A monitor's scale is rounded up, so it cannot be trusted.
    Wayland,
}

impl Desktop {
    /// The largest window that this monitor can show, in logical pixels.
    fn room(self, monitor: &Monitor) -> Vec2 {
        let (corner, size) =
            (monitor.physical_position.as_vec2(), monitor.physical_size().as_vec2());
        let scale = monitor.scale_factor as f32;
        match self {
            Self::Bare => size / scale,
            Self::Wayland => size - PANELS - FRAME,
            Self::WorkArea(area)
                if let free = area.intersect(Rect::from_corners(corner, corner + size))
                    && !free.is_empty() =>
            {
                free.size() / scale - FRAME
            }
            Self::WorkArea(_) | Self::Unknown => size / scale - PANELS - FRAME,
        }
    }
}

/// The size that the screen forced on the window. It is not the player's choice, so is not saved.
#[derive(Resource, Default)]
struct FittedSize(Vec2);

impl FittedSize {
    fn fit(&mut self, window: &mut Window, wanted: Vec2, room: Vec2) {
        let WindowResizeConstraints { min_width, min_height, .. } = window.resize_constraints;
        self.0 = wanted.min(room).max(Vec2::new(min_width, min_height)).floor();
        window.resolution.set(self.0.x, self.0.y);
    }
}

type Monitors<'w, 's> = Query<'w, 's, (&'static Monitor, Has<PrimaryMonitor>)>;

/// The one with this name, or else the primary one, or else any.
fn choose_monitor<'m>(monitors: &'m Monitors, name: &MonitorName) -> Option<&'m Monitor> {
    let preference = |&(monitor, is_primary): &(&Monitor, bool)| {
        (
            monitor.name.as_ref() == Some(&name.0),
            is_primary,
            monitor.physical_position == IVec2::ZERO,
        )
    };
    monitors.iter().max_by_key(preference).map(|(monitor, _)| monitor)
}

fn place_window(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut fitted: ResMut<FittedSize>,
    monitors: Monitors,
    desktop: Res<Desktop>,
    settings: Res<Settings>,
) {
    let left = &settings.window;
    if let Some(monitor) = choose_monitor(&monitors, &left.monitor) {
        let wanted = IVec2::new(left.width.get(), left.height.get()).as_vec2();
        fitted.fit(&mut window, wanted, desktop.room(monitor));
        // On a single monitor, the window manager knows best where there is room.
        if monitors.count() > 1 || matches!(*desktop, Desktop::Unknown) {
            let scale = monitor.scale_factor as f32;
            let outer = (fitted.0 + FRAME + PANELS) * scale;
            let margin = ((monitor.physical_size().as_vec2() - outer) / 2.0).max(Vec2::ZERO);
            window.position.set(monitor.physical_position + margin.as_ivec2());
        }
    }
}

/// Once, when the window has been shown as an ordinary one. Before that, X11 ignores it.
fn restore_maximised(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut is_done: Local<bool>,
    settings: Res<Settings>,
) {
    if window.visible && window.mode == WindowMode::Windowed && !*is_done {
        *is_done = true;
        if settings.window.maximised {
            window.set_maximized(true);
        }
    }
}

/// The system moves the window to another monitor, which may be smaller.
fn shrink_to_fit(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut fitted: ResMut<FittedSize>,
    monitors: Monitors,
    desktop: Res<Desktop>,
    settings: Res<Settings>,
) {
    if let Some(room) =
        choose_monitor(&monitors, &settings.window.monitor).map(|it| desktop.room(it))
        && window.size().cmpgt(room).any()
        && !settings.fullscreen
        && !settings.window.maximised
    {
        let size = window.size();
        fitted.fit(&mut window, size, room);
    }
}

/// Bevy despawns a monitor's windows with it: <https://github.com/bevyengine/bevy/issues/24867>.
fn unlink_from_monitor(
    removed: On<Despawn, HasWindows>,
    mut commands: Commands,
    mut monitors: Query<&mut HasWindows>,
) {
    if let Ok(mut windows) = monitors.get_mut(removed.entity) {
        for window in windows.collection_mut_risky().drain(..) {
            commands.entity(window).try_remove::<OnMonitor>();
        }
    }
}

/// How the system has the window.
struct Placement {
    size: Vec2,
    is_maximised: bool,
    /// It has a whole monitor, though the game may not have asked for that.
    is_fullscreen: bool,
    monitor: Option<String>,
}

impl Placement {
    fn of(entity: Entity, window: &Window) -> Self {
        WINIT_WINDOWS.with_borrow(|winit| {
            let real = winit.get_window(entity);
            let monitor = real.and_then(|real| real.current_monitor());
            Self {
                size: window.size().round(),
                is_maximised: real.is_some_and(|real| real.is_maximized()),
                is_fullscreen: real
                    .zip(monitor.as_ref())
                    .is_some_and(|(real, it)| real.inner_size() == it.size()),
                monitor: monitor.and_then(|monitor| monitor.name()),
            }
        })
    }
}

fn remember_placement(
    mut events: MessageReader<WindowEvent>,
    mut exits: MessageReader<AppExit>,
    settings: ResMut<Settings>,
    mut due: Local<Option<Duration>>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    monitors: Query<(), With<Monitor>>,
    mut fitted: ResMut<FittedSize>,
    hidden: Res<Hidden>,
    time: Res<Time<Real>>,
    _main_thread: NonSendMarker,
) {
    let mut is_closing = exits.read().count() > 0;
    for event in events.read() {
        match event {
            WindowEvent::WindowResized(_) | WindowEvent::WindowMoved(_) => {
                *due = Some(time.elapsed() + SETTLES)
            }
            WindowEvent::WindowCloseRequested(_) => is_closing = true,
            _ => {}
        }
    }
    if due.take_if(|due| is_closing || time.elapsed() >= *due).is_none() || **hidden {
        return;
    }

    let (now, mut kept) = (Placement::of(window.0, window.1), settings.window.clone());
    // With one monitor there is no choice, and the choice for when there are two is kept.
    if let Some(name) = now.monitor.filter(|_| monitors.count() > 1) {
        kept.monitor = MonitorName(name);
    }
    if !settings.fullscreen && !now.is_fullscreen {
        kept.maximised = now.is_maximised;
        if !now.is_maximised && !now.size.abs_diff_eq(fitted.0, 1.0) {
            kept.width = Bounded::nearest(now.size.x as i32);
            kept.height = Bounded::nearest(now.size.y as i32);
            *fitted = FittedSize::default();
        }
    }
    settings.map_unchanged(|settings| &mut settings.window).set_if_neq(kept);
}
