//! Bevy panics when the system lacks a display or a GPU. A player gets advice instead.

use std::{
    io::{self, Write},
    panic, process,
};

const NO_DISPLAY: &str = "cannot open a window, because there is no display. Start the game from \
    a desktop, or set DISPLAY or WAYLAND_DISPLAY. copperhead-cli works without one.";
const NO_GPU: &str = "found no graphics driver. Install or update your GPU's driver. On Linux, \
    install Vulkan: libvulkan1 and mesa-vulkan-drivers, which also work without a GPU.";
const NO_LIBRARY: &str = "a library of the window system is missing. Install libxkbcommon-x11, \
    libXcursor and libXi (on Debian: libxkbcommon-x11-0 libxcursor1 libxi6).";

/// What a panic says, and what to do about it.
const ADVICE: [(&str, &str); 6] = [
    ("cannot open shared object", NO_LIBRARY),
    ("libxkbcommon", NO_LIBRARY),
    ("Failed to build event loop", NO_DISPLAY),
    ("Unable to find a GPU", NO_GPU),
    ("Failed to create wgpu surface", NO_GPU),
    ("RequestDeviceError", NO_GPU),
];

pub(super) fn explain_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let Some((_, advice)) = ADVICE.iter().find(|(sign, _)| message.contains(sign)) else {
            return report(panic);
        };
        exit_saying(&format!("error: {advice}"), 1)
    }));
}

/// Ends the process with a message where the player will see it. That is stderr, and on Windows,
/// where the game has no console, a message box too.
pub fn exit_saying(message: &str, status: i32) -> ! {
    writeln!(io::stderr(), "{message}").ok();
    if cfg!(windows) {
        // The text goes by the environment, so nothing in it can be taken for script.
        let script = "Add-Type -AssemblyName PresentationFramework; \
            [System.Windows.MessageBox]::Show($env:COPPERHEAD_MESSAGE, 'Copperhead')";
        let mut dialog = process::Command::new("powershell");
        dialog.args(["-NoProfile", "-WindowStyle", "Hidden", "-Command", script]);
        dialog.env("COPPERHEAD_MESSAGE", message).spawn().ok();
    }
    process::exit(status)
}
