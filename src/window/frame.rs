//! The window itself: its size, its icon, and fullscreen.

use std::{num::NonZero, time::Duration};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowCreated, WindowMode, WindowResized},
    winit::WINIT_WINDOWS,
};

use super::FrameSet;
use crate::{
    play::{Action, InputSet, Intents},
    profile::{Bounded, Settings, WindowSize},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, toggle_settings.in_set(InputSet::Shortcuts));
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>).before(FrameSet::Measure));
    app.add_systems(Update, (remember_size, apply_fullscreen).chain().before(FrameSet::Measure));
}

const LEAST_SIDE: f32 = 480.0;
const ICON_SIDE: u32 = 64;
/// A drag resizes many times a second, and only the last size is worth saving.
const RESIZE_SETTLES: Duration = Duration::from_millis(400);

pub(super) fn window(settings: &Settings) -> Window {
    let WindowSize { width, height } = settings.window;
    Window {
        title: "Copperhead".into(),
        name: Some("copperhead".into()),
        resolution: (width.get() as u32, height.get() as u32).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: LEAST_SIDE,
            min_height: LEAST_SIDE,
            ..default()
        },
        mode: mode(settings, MonitorSelection::Primary),
        desired_maximum_frame_latency: NonZero::new(1),
        ..default()
    }
}

fn mode(settings: &Settings, monitor: MonitorSelection) -> WindowMode {
    if settings.fullscreen {
        WindowMode::BorderlessFullscreen(monitor)
    } else {
        WindowMode::Windowed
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

fn apply_fullscreen(mut window: Single<&mut Window, With<PrimaryWindow>>, settings: Res<Settings>) {
    if settings.fullscreen == (window.mode == WindowMode::Windowed) {
        window.mode = mode(&settings, MonitorSelection::Current);
    }
}

fn remember_size(
    mut resizes: MessageReader<WindowResized>,
    mut closing: MessageReader<bevy::window::WindowCloseRequested>,
    mut settings: ResMut<Settings>,
    mut unsaved: Local<Option<(WindowSize, Duration)>>,
    time: Res<Time<Real>>,
) {
    // Minimising is a resize to nothing on Windows.
    if let Some(resize) = resizes.read().last().filter(|it| it.width >= 1.0 && !settings.fullscreen)
    {
        let width = Bounded::nearest(resize.width.round() as i32);
        let height = Bounded::nearest(resize.height.round() as i32);
        *unsaved = Some((WindowSize { width, height }, time.elapsed() + RESIZE_SETTLES));
    }
    let is_closing = closing.read().count() > 0;
    if let Some((size, _)) = unsaved.take_if(|(_, due)| is_closing || time.elapsed() >= *due) {
        settings.reborrow().map_unchanged(|settings| &mut settings.window).set_if_neq(size);
    }
}

/// Bevy has no icon setting: <https://github.com/bevyengine/bevy/issues/1031>.
fn set_icon(_main_thread: NonSendMarker) {
    let pixels = crate::icon(ICON_SIDE);
    let icon = winit::window::Icon::from_rgba(pixels, ICON_SIDE, ICON_SIDE).ok();
    WINIT_WINDOWS.with_borrow(|winit| {
        winit.windows.values().for_each(|window| window.set_window_icon(icon.clone()));
    });
}
