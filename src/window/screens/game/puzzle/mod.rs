//! What stands beside a puzzle, and what it takes of the mouse and tells a screen reader.

mod clicks;
mod hints;
mod panel;
mod solved;
mod speech;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((panel::plugin, hints::plugin, solved::plugin, clicks::plugin, speech::plugin));
}
