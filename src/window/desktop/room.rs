//! How much of a monitor a window can have.

use bevy::{prelude::*, window::Monitor};

/// In logical pixels, for a title bar,
const FRAME: Vec2 = Vec2::new(8.0, 40.0);
/// and for a task bar or a dock, where the system does not say how large it is.
const PANELS: Vec2 = Vec2::new(0.0, 56.0);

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
    /// A monitor's scale is rounded up, and only the window learns the true one.
    Wayland,
}

impl Desktop {
    /// The largest window that this monitor can show, in logical pixels.
    pub fn room(self, monitor: &Monitor, window: &Window) -> Vec2 {
        let (corner, size) =
            (monitor.physical_position.as_vec2(), monitor.physical_size().as_vec2());
        let scale = monitor.scale_factor as f32;
        match self {
            Self::Bare => size / scale,
            Self::Wayland => size / window.scale_factor() - PANELS - FRAME,
            Self::WorkArea(area)
                if let free = area.intersect(Rect::from_corners(corner, corner + size))
                    && !free.is_empty() =>
            {
                free.size() / scale - FRAME
            }
            Self::WorkArea(_) | Self::Unknown => size / scale - PANELS - FRAME,
        }
    }

    /// Where a window of this size has its corner, in the middle of a monitor.
    pub fn corner(monitor: &Monitor, window: &Window, size: Vec2) -> IVec2 {
        let scale = monitor.scale_factor as f32;
        let margin = (monitor.physical_size().as_vec2() - (size + FRAME + PANELS) * scale) / 2.0;
        let corner = monitor.physical_position.as_vec2() + margin.max(Vec2::ZERO);
        // macOS has no pixels across monitors, so winit converts by the window's present scale.
        (corner * if cfg!(target_os = "macos") { window.scale_factor() / scale } else { 1.0 })
            .as_ivec2()
    }
}
