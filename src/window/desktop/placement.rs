//! The window opens as it was left, as far as the screen has room. Its size, whether it is
//! maximised, and its monitor are kept apart, so that none overwrites another.

use std::time::Duration;

use bevy::{
    ecs::{relationship::RelationshipTarget, system::NonSendMarker},
    prelude::*,
    window::{
        HasWindows, Monitor, OnMonitor, PrimaryMonitor, PrimaryWindow, WindowEvent, WindowMode,
        WindowScaleFactorChanged,
    },
    winit::WINIT_WINDOWS,
};

use super::{Hidden, frame::ask_for_focus_state, room::Desktop};
use crate::{
    play::Bookkeeping,
    profile::{Bounded, MonitorName, Settings},
    window::FrameSet,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Desktop>().init_resource::<FittedSize>();
    app.add_systems(Startup, place_window.after(ask_for_focus_state))
        .add_systems(First, restore_maximised);
    // A window learns its scale only once it has arrived on its monitor.
    let has_arrived = on_message::<WindowScaleFactorChanged>.and_then(is_starting_up);
    let refit =
        (place_window.run_if(has_arrived), shrink_to_fit.run_if(any_component_removed::<Monitor>));
    app.add_systems(Update, refit.chain().run_if(is_ordinary).before(FrameSet::Desktop));
    app.add_systems(PostUpdate, remember_placement.after(Bookkeeping));
    app.add_observer(unlink_from_monitor);
}

/// For this long, what changes the window is the system and not the player.
const STARTUP_TIME: Duration = Duration::from_millis(1500);
/// A drag resizes many times a second, and only the last size is worth saving.
const SETTLES: Duration = Duration::from_millis(400);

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
    let Some(monitor) = choose_monitor(&monitors, &settings.window.monitor) else {
        return;
    };
    let wanted = IVec2::new(settings.window.width.get(), settings.window.height.get()).as_vec2();
    let room = desktop.room(monitor, &window);
    fitted.fit(&mut window, wanted, room);
    // On X11 with a single monitor, the window manager knows best where there is room.
    if monitors.count() > 1 || matches!(*desktop, Desktop::Unknown) {
        let corner = Desktop::corner(monitor, &window, fitted.0);
        window.position.set(corner);
    }
}

fn is_starting_up(time: Res<Time<Real>>) -> bool {
    time.elapsed() < STARTUP_TIME
}

fn is_ordinary(settings: Res<Settings>) -> bool {
    !settings.fullscreen && !settings.window.maximised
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
    let monitor = choose_monitor(&monitors, &settings.window.monitor);
    if let Some(room) = monitor.map(|monitor| desktop.room(monitor, &window))
        && window.size().cmpgt(room).any()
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
                is_fullscreen: real.zip(monitor.as_ref()).is_some_and(|(real, it)| {
                    real.fullscreen().is_some() || real.inner_size() == it.size()
                }),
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
    desktop: Res<Desktop>,
    time: Res<Time<Real>>,
    _main_thread: NonSendMarker,
) {
    // A compositor gives a new window the size that it sees fit.
    if matches!(*desktop, Desktop::Wayland) && time.elapsed() < STARTUP_TIME {
        fitted.0 = window.1.size();
    }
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
