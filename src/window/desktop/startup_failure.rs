//! Bevy panics when the system lacks a display or a library. A player gets advice instead.

use std::{panic, thread};

use super::{alert, exit_saying};

const NO_DISPLAY: &str = "cannot open a window, because there is no display. Start the game from \
    a desktop, or set DISPLAY or WAYLAND_DISPLAY. copperhead-cli works without one.";
pub(super) const NO_GPU: &str = "found no graphics driver that works, with DirectX 12, Metal, \
    Vulkan or OpenGL. Install or update your GPU's driver. On Linux, libvulkan1 and \
    mesa-vulkan-drivers will do, even without a GPU.";
const NO_SURFACE: &str = "the graphics driver cannot draw in this window. Update it, or choose \
    another by setting WGPU_BACKEND to vulkan, dx12 or gl.";
const NO_LIBRARY: &str = "a library of the window system is missing. Install libxkbcommon-x11, \
    libXcursor and libXi (on Debian: libxkbcommon-x11-0 libxcursor1 libxi6).";

/// What a panic says, and what to do about it.
const ADVICE: [(&str, &str); 5] = [
    ("cannot open shared object", NO_LIBRARY),
    ("libxkbcommon", NO_LIBRARY),
    ("Failed to build event loop", NO_DISPLAY),
    ("Failed to create wgpu surface", NO_SURFACE),
    ("No supported formats for surface", NO_SURFACE),
];

pub(in crate::window) fn explain_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let Some((_, advice)) = ADVICE.iter().find(|(sign, _)| message.contains(sign)) else {
            report(panic);
            // Any other thread's panic either comes here next, or is survived.
            if thread::current().name() == Some("main") {
                alert(&format!("error: Copperhead cannot go on. {message}"));
            }
            return;
        };
        exit_saying(&format!("error: {advice}"), 1)
    }));
}
