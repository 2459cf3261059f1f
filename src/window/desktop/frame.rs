//! The window itself: its icon, fullscreen, and whether it can be seen.

use std::num::NonZero;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowCreated, WindowMode, WindowOccluded},
    winit::WINIT_WINDOWS,
};

use super::room::Desktop;
use crate::{
    input::{Action, InputSet, Intents},
    profile::Settings,
    window::FrameSet,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hidden>();
    app.add_systems(Startup, ask_for_focus_state);
    app.add_systems(PreUpdate, toggle_settings.in_set(InputSet::Shortcuts));
    let systems = (set_icon.run_if(on_message::<WindowCreated>), apply_fullscreen, notice_hiding);
    app.add_systems(Update, systems.chain().in_set(FrameSet::Desktop));
}

const LEAST_SIDE: f32 = 480.0;
const ICON_SIDE: u32 = 64;

/// The window is minimised, or wholly covered.
#[derive(Resource, Default, PartialEq, Deref)]
pub(in crate::window) struct Hidden(bool);

pub(in crate::window) fn window(settings: &Settings) -> Window {
    let (width, height) = (settings.window.width.get(), settings.window.height.get());
    Window {
        title: "Copperhead".into(),
        name: Some("copperhead".into()),
        resolution: (width as u32, height as u32).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: LEAST_SIDE,
            min_height: LEAST_SIDE,
            ..default()
        },
        // Until the monitors are known, and it has been placed on one.
        visible: false,
        desired_maximum_frame_latency: NonZero::new(1),
        ..default()
    }
}

/// Bevy assumes that a new window has the focus, and is told nothing if it opens behind another.
pub(super) fn ask_for_focus_state(
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    desktop: Res<Desktop>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let has_focus = WINIT_WINDOWS.with_borrow(|winit| Some(winit.get_window(entity)?.has_focus()));
    // With no window manager, nothing ever gives it the focus.
    if has_focus == Some(false) && !matches!(*desktop, Desktop::Bare) {
        window.focused = false;
    }
}

fn toggle_settings(mut intents: ResMut<Intents>, mut settings: ResMut<Settings>) {
    if intents.take_all(|intent| intent.action == Action::Fullscreen) % 2 == 1 {
        settings.fullscreen ^= true;
    }
    if !intents.is_rebinding
        && !intents.is_typing
        && intents.take_all(|intent| intent.action == Action::Mute) % 2 == 1
    {
        settings.muted ^= true;
    }
}

/// A window that starts in fullscreen has no size to come back to. So it is first placed as an
/// ordinary one, and then shown in the next frame.
fn apply_fullscreen(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut is_placed: Local<bool>,
    settings: Res<Settings>,
) {
    if !std::mem::replace(&mut is_placed, true) && settings.fullscreen {
        return;
    }
    if !window.visible {
        window.visible = true;
    }
    if settings.fullscreen == (window.mode == WindowMode::Windowed) {
        window.mode = match settings.fullscreen {
            true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            false => WindowMode::Windowed,
        };
    }
}

/// Each system has its own way of telling.
fn notice_hiding(
    mut hidden: ResMut<Hidden>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut is_covered: Local<bool>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    *is_covered = occlusions.read().last().map_or(*is_covered, |it| it.occluded);
    // On X11 the question goes to the server, so it is not asked during play.
    let is_minimised = !window.focused
        && WINIT_WINDOWS.with_borrow(|winit| winit.get_window(entity)?.is_minimized())
            == Some(true);
    let has_no_size = window.physical_size().min_element() == 0;
    hidden.set_if_neq(Hidden(*is_covered || is_minimised || has_no_size));
}

/// Bevy has no icon setting: <https://github.com/bevyengine/bevy/issues/1031>.
fn set_icon(_main_thread: NonSendMarker) {
    let pixels = crate::icon(ICON_SIDE);
    let icon = winit::window::Icon::from_rgba(pixels, ICON_SIDE, ICON_SIDE).ok();
    WINIT_WINDOWS.with_borrow(|winit| {
        winit.windows.values().for_each(|window| window.set_window_icon(icon.clone()));
    });
}
