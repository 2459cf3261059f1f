//! The level editor.

mod files;
mod panel;
mod rules;
mod state;
mod strokes;

use bevy::prelude::*;

pub(in crate::window) use files::OpenEditor;
#[cfg(test)]
pub(in crate::window) use state::Editor;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, files::plugin, panel::plugin, rules::plugin, strokes::plugin));
}
