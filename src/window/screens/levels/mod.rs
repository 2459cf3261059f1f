//! The player's own levels.

mod deleted;
mod file_menu;
mod list;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, file_menu::plugin, deleted::plugin));
}
