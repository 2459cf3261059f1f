//! Getting along with the system: the window, the GPU, dialogs, the clipboard, and being told to
//! quit.

mod dialog;
mod exchange;
mod frame;
mod graphics;
mod heap;
mod modifiers;
mod placement;
mod room;
mod shutdown;
mod startup_failure;
#[cfg(target_os = "linux")]
mod x11;

use bevy::prelude::*;

pub use dialog::{alert, exit_saying};
pub use heap::restart_with_lean_heap;

pub(super) use exchange::{CopyText, Paste, Pasted, ShowFile};
pub(super) use frame::{Hidden, window};
pub(super) use graphics::{GraphicsPlugin, Recovery};
pub(super) use startup_failure::ExplainPanicsPlugin;

/// What also works on a window that is only data.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((frame::plugin, placement::plugin));
}

/// What reaches outside the app, and so is left out of headless tests.
pub(super) fn system_plugin(app: &mut App) {
    app.add_plugins((exchange::plugin, modifiers::plugin, shutdown::plugin));
    #[cfg(target_os = "linux")]
    app.add_plugins(x11::plugin);
}
