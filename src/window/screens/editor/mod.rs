//! The level editor.

mod chips;
mod edits;
mod file_menu;
mod files;
mod goal;
mod keys;
mod mouse;
mod names;
mod pad;
mod palette;
mod panel;
mod preview;
mod questions;
mod rules;
mod solving;
mod state;
mod status;
mod strokes;
mod testing;

use bevy::prelude::*;

pub(in crate::window) use files::OpenEditor;
pub(super) use files::{EditCopy, LevelFileChanged};
#[cfg(test)]
pub(in crate::window) use state::Editor;

use crate::window::screen::{Screen, ScreenSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, edits::plugin, files::plugin, preview::plugin));
    app.add_plugins((chips::plugin, palette::plugin, panel::plugin, status::plugin));
    app.add_plugins((file_menu::plugin, questions::plugin, rules::plugin));
    app.add_plugins((goal::plugin, solving::plugin, testing::plugin));
    let input = (mouse::follow, keys::follow, pad::follow, keys::notice_release);
    app.add_screen_input(Screen::Editor, input);
    app.add_screen_input(Screen::EditorRules, keys::save_by_keys);
    let end_stroke = |mut editor: ResMut<state::Editor>| editor.end_stroke();
    app.add_systems(OnExit(Screen::Editor), (end_stroke, solving::stop_search).chain());
}
